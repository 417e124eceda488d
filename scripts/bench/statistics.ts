import { sql } from 'kysely'
import { hour } from '../../client/shared/durations.ts'
import type { Context } from '../../server/context.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { inContext } from './context.ts'
import type { Figure } from './figure.ts'
import { percentile, type Settings } from './harness.ts'

const firstCampaign = 1

/** Times the statistics of a campaign that has been sent. */
export function timeStatistics(env: Settings, audience: string): Promise<Figure> {
  return inContext(env, async (context) => {
    await addReaders(context, firstCampaign)
    const times: number[] = []
    while (times.length < 40) {
      const startedAt = performance.now()
      await reportOnCampaign(context, firstCampaign)
      times.push(performance.now() - startedAt)
    }
    const value = percentile(times, 95)
    return {
      name: `Statistics for ${audience}, 95th percentile`,
      value,
      unit: 'ms',
      goal: '50 or less',
      met: value <= 50,
    }
  })
}

/** Half of a campaign's readers open it within eight hours, and a tenth click. */
export async function addReaders({ db }: Context, campaignId: number): Promise<void> {
  const at = sql`finished_at + abs(random() % ${8 * hour})`
  const every = (nth: number): unknown => sql`from mails where campaign_id = ${campaignId} and id % ${nth} = 0`
  const events = sql`insert into mail_events (campaign_id, kind, mail_id, at)`
  await sql`${events} select campaign_id, 'opened', id, ${at} ${every(2)}`.execute(db)
  await sql`${events} select campaign_id, 'clicked', id, ${at} ${every(10)}`.execute(db)
  await sql`insert into clicks (mail_id, campaign_id, link, at, is_automated)
    select id, campaign_id, id % 13, ${at}, 0 ${every(10)}`.execute(db)
}
