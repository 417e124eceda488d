import { sql } from 'kysely'
import type { Context } from '../../server/context.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { inContext } from './context.ts'
import type { Figure } from './figure.ts'
import { percentile, type Settings } from './harness.ts'

const campaignId = 1

/** Times the statistics of a campaign that has been sent, once half of its readers have opened it and a tenth clicked. */
export function timeStatistics(env: Settings, audience: string): Promise<Figure> {
  return inContext(env, async (context) => {
    await addReaders(context)
    const times: number[] = []
    while (times.length < 40) {
      const startedAt = performance.now()
      await reportOnCampaign(context, campaignId)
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

async function addReaders({ db }: Context): Promise<void> {
  const every = (nth: number): unknown => sql`from mails where campaign_id = ${campaignId} and id % ${nth} = 0`
  const events = sql`insert into mail_events (campaign_id, kind, mail_id, at)`
  await sql`${events} select campaign_id, 'opened', id, 0 ${every(2)}`.execute(db)
  await sql`${events} select campaign_id, 'clicked', id, 0 ${every(10)}`.execute(db)
  await sql`insert into clicks (mail_id, campaign_id, link, at, is_automated)
    select id, campaign_id, id % 13, 0, 0 ${every(10)}`.execute(db)
}
