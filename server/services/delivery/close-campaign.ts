import { tally } from '../../../client/shared/campaign.ts'
import { formatCount } from '../../../client/shared/format-count.ts'
import type { Context } from '../../context.ts'
import { announce, markSent, pauseForQuota, pauseForRelay, requireCampaign } from '../campaigns/status.ts'
import { readProgress } from '../queue/progress.ts'
import { type Mail, requeueExpired, requeueRefused } from '../queue/status.ts'

/** Fewer failures than this can be chance, unless the list is very short. */
const manyFailures = 10

interface Failures {
  count: number
  /** One of the relay's answers. */
  detail: string
}

/** Ends a campaign that has nothing left to send, unless its failures look like the relay's. Call it in a transaction. */
export async function closeCampaign(context: Context, id: number): Promise<void> {
  const progress = await readProgress(context, { campaignId: id })
  const { sent, failed, unknown } = progress
  const tried = sent + failed + unknown
  const isMost = (count: number): boolean => count > tried / 2
  const isMuch = (count: number): boolean => isMost(count) || count >= Math.max(manyFailures, tried / 10)
  const refused = await findFailures(context, id, 'refused')
  const expired = await findFailures(context, id, 'expired')

  if (refused.count > 0 && (sent === 0 || (refused.count >= manyFailures && isMost(refused.count)))) {
    const what = sent === 0 ? 'every message' : `${formatCount(refused.count)} of ${formatCount(tried)} messages`
    await pauseForRelay(context, id, `The relay refused ${what}. ${refused.detail}`)
    return requeueRefused(context, id)
  }
  if (isMuch(expired.count)) {
    // A quota that gives no hint of being one looks like this.
    const why = `The relay put off ${formatCount(expired.count)} of ${formatCount(tried)} messages for a day.`
    await pauseForQuota(context, id, `${why} ${expired.detail}`)
    return requeueExpired(context, id)
  }

  const shortfall = isMuch(refused.count + expired.count) ? `Much of its list did not get it. ${refused.detail}` : null
  await markSent(context, id, shortfall)
  const { is_dead_confirmed } = await requireCampaign(context, id)
  if (shortfall || (isMost(failed + unknown) && !is_dead_confirmed)) {
    await announce(context, id, 'undelivered', `${tally(progress)}. ${refused.detail}`.trim())
  }
}

async function findFailures({ db }: Context, id: number, failure: NonNullable<Mail['failure']>): Promise<Failures> {
  const { count, detail } = await db
    .selectFrom('mails')
    .select((eb) => [eb.fn.countAll<number>().as('count'), eb.fn.max('detail').as('detail')])
    .where('campaign_id', '=', id)
    .where('status', '=', 'failed')
    .where('failure', '=', failure)
    .executeTakeFirstOrThrow()
  return { count, detail: detail ?? '' }
}
