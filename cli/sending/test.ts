import { tally } from '../../client/shared/campaign.ts'
import type { Context } from '../../server/context.ts'
import type { Content } from '../../server/services/campaigns/content.ts'
import { toStatistics } from '../../server/services/campaigns/reports.ts'
import { sendTest } from '../../server/services/campaigns/send-test.ts'
import { listUndelivered, readProgress } from '../../server/services/queue/progress.ts'
import { routeOf } from '../../server/services/queue/queue.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { stopSignal } from '../stop-signal.ts'
import { dryRunResult } from './plan.ts'
import { followWithBar } from './progress-bar.ts'
import { outboxNotice, sentences } from './wording.ts'

export async function mailTest(
  { config, print, actor }: Invocation,
  context: Context,
  content: Content,
  addresses: string[],
  dryRun = false,
): Promise<ExitCode> {
  const { subject } = content
  if (dryRun) {
    const line = `Dry run, nothing changed: a test of "${subject}" would go to ${addresses.join(', ')}.`
    print({ ...dryRunResult(subject, addresses.length), test: true }, line)
    return exitCodes.done
  }

  const stop = stopSignal()
  const batch = { campaignId: null, mailIds: await sendTest(context, content, addresses, actor) }
  const reason = await followWithBar(context, batch, stop)
  const statistics = toStatistics(await readProgress(context, batch))
  const undelivered = await listUndelivered(context, batch, addresses.length)
  for (const mail of undelivered) terminalLogger.warn(`${mail.email}: ${mail.reason}`)

  const success = statistics.waiting + statistics.unknown === 0
  const status = statistics.waiting > 0 ? 'sending' : 'sent'
  const transport = routeOf(config)
  print(
    { success, test: true, campaign_id: null, status, reason, subject, transport, statistics, undelivered },
    sentences(
      `Test mail: ${tally(statistics)}`,
      statistics.waiting > 0 && reason,
      transport === 'outbox' && outboxNotice(config),
    ),
  )
  return success ? exitCodes.done : exitCodes.unfinished
}
