import { describeAddition } from '../../client/shared/admin/list-rules.ts'
import { requireServersSettings } from '../../server/services/delivery/server-record.ts'
import { listUndelivered, readProgress } from '../../server/services/queue/progress.ts'
import { routeOf } from '../../server/services/queue/queue.ts'
import { addSubscriber, checkSubscription } from '../../server/services/subscribers/add.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { followWithBar } from '../sending/progress-bar.ts'
import { outboxNotice, sentences } from '../sending/wording.ts'
import { stopSignal } from '../stop-signal.ts'

export function add(
  { actor, config, print, withContext }: Invocation,
  email: string,
  options: { lists: string[]; consent: string },
): Promise<ExitCode> {
  const subscription = checkSubscription({ email, ...options })
  return withContext(
    async (context) => {
      await requireServersSettings(context)
      const { mailIds, ...addition } = await addSubscriber(context, actor, subscription)
      if (!addition.is_mailed) {
        print({ success: true, ...addition }, describeAddition(addition))
        return exitCodes.done
      }

      const batch = { campaignId: null, mailIds }
      const obstacle = await followWithBar(context, batch, stopSignal())
      const success = (await readProgress(context, batch)).sent > 0
      const reason = success ? null : ((await listUndelivered(context, batch, 1))[0]?.reason ?? obstacle)
      const transport = routeOf(config)
      print(
        { success, ...addition, transport, reason },
        sentences(
          describeAddition(addition),
          !success && `That mail has not gone. ${reason ?? ''}`,
          transport === 'outbox' && outboxNotice(config),
        ),
      )
      return success ? exitCodes.done : exitCodes.unfinished
    },
    { create: true },
  )
}
