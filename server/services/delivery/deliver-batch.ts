import { second } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { wait } from '../../wait.ts'
import { requireCampaign } from '../campaigns/status.ts'
import { type Batch, findObstacle, mailsOf } from '../queue/progress.ts'
import type { Prepare } from './advance-campaigns.ts'
import { runSender } from './sender.ts'

interface BatchOptions {
  stop: AbortSignal
  /** Called many times a second. */
  onTick?(): Promise<void>
  prepare?: Prepare
}

/** How long a command waits for a relay that takes nothing, or for a deferred mail's next try. */
const patience = 15 * second
const pollInterval = 40

/**
 * Stays with a batch until it is done or waiting is no use, and returns why mail is still waiting, if any is.
 * This process sends whenever no other does. Either way it learns the progress from the database.
 */
export async function deliverBatch(context: Context, batch: Batch, options: BatchOptions): Promise<string | null> {
  const ended = new AbortController()
  const stop = AbortSignal.any([options.stop, ended.signal])
  const startedAt = context.clock.now()

  async function follow(): Promise<string | null> {
    while (!stop.aborted) {
      if (await isOver(context, batch)) return null
      const obstacle = await findObstacle(context, batch, { since: startedAt, duration: patience })
      if (obstacle) return obstacle
      await options.onTick?.()
      await wait(pollInterval, stop)
    }
    return 'The command was interrupted'
  }

  const end = (): void => ended.abort()
  const followed = follow().finally(end)
  const sent = runSender(context, { campaignId: batch.campaignId }, stop, options.prepare).finally(end)
  // Both must have come to rest before the database is closed, even if one fails.
  await Promise.allSettled([followed, sent])
  await sent
  return followed
}

async function isOver(context: Context, batch: Batch): Promise<boolean> {
  if (batch.campaignId !== null) return (await requireCampaign(context, batch.campaignId)).status !== 'sending'
  const open = mailsOf(context, batch).select('id').where('status', 'in', ['waiting', 'sending'])
  return !(await open.executeTakeFirst())
}
