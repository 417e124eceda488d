import { setImmediate } from 'node:timers/promises'
import { sql } from 'kysely'
import type { CampaignResult, DayFigures, Insights, Totals } from '../../../client/shared/admin/insights.ts'
import { dayIn } from '../../../client/shared/dates.ts'
import { readNumbers } from '../../../db/numbers.ts'
import type { Context } from '../../context.ts'
import { toStatistics } from '../campaigns/reports.ts'
import { markingOf } from '../queue/marking.ts'
import { readProgress } from '../queue/progress.ts'
import { routeOf } from '../queue/queue.ts'
import { countEvents } from '../tracking/events.ts'
import { type Days, daysUpToToday } from './days.ts'
import { readDailyCounts } from './events.ts'
import { readLeadSources } from './lead-sources.ts'
import { readListGrowth } from './list-growth.ts'

const maxCampaigns = 12

/** The last `period` days up to today, beside the totals of as many days before them. */
export async function readInsights(context: Context, period: number): Promise<Insights> {
  const twoPeriods = daysUpToToday(context, 2 * period)
  const figures = await readDays(context, twoPeriods)
  const [earlier, days] = [figures.slice(0, period), figures.slice(period)]
  const { start } = daysUpToToday(context, period)
  return {
    tracking: context.config.tracking,
    days,
    totals: addUp(days),
    earlier_totals: addUp(earlier),
    campaigns: await readCampaignResults(context, start),
    leads: await readLeadSources(context, start),
  }
}

async function readDays(context: Context, days: Days): Promise<DayFigures[]> {
  const { joined, left, subscribers } = await readListGrowth(context, days)
  const submitted = sql`(select submitted_at as value from submissions where submitted_at >= ${days.start})`
  const enquiries = days.tally(await readNumbers(context.db, submitted))
  const phoneClicks = await readDailyCounts(context, 'phone_call_click', days.dates)
  return days.dates.map((day, index) => ({
    day,
    subscribers: subscribers[index] ?? 0,
    joined: joined[index] ?? 0,
    left: left[index] ?? 0,
    enquiries: enquiries[index] ?? 0,
    phone_clicks: phoneClicks[index] ?? 0,
  }))
}

function addUp(days: DayFigures[]): Totals {
  const sum = (figure: keyof Totals): number => days.reduce((total, day) => total + day[figure], 0)
  return { joined: sum('joined'), left: sum('left'), enquiries: sum('enquiries'), phone_clicks: sum('phone_clicks') }
}

/** Rehearsals are shown only while there is no relay. */
async function readCampaignResults(context: Context, since: number): Promise<CampaignResult[]> {
  const campaigns = await context.db
    .selectFrom('campaigns')
    .select(['id', 'subject', 'route', 'due_at', 'message_id'])
    .where('route', '=', routeOf(context.config))
    .where('due_at', '>=', since)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('mails')
          .select('id')
          .whereRef('campaign_id', '=', 'campaigns.id')
          .where('mails.status', '=', 'sent'),
      ),
    )
    .orderBy('due_at', 'desc')
    .limit(maxCampaigns)
    .execute()

  const results: CampaignResult[] = []
  for (const { id, subject, route, due_at, message_id } of campaigns) {
    const statistics = toStatistics(await readProgress(context, { campaignId: id }), await countEvents(context, id))
    const day = dayIn(context.config.timeZone, due_at)
    const is_restricted = (await markingOf(context, { message_id })) !== null
    results.push({ ...statistics, id, subject, day, is_rehearsal: route === 'outbox', is_restricted })
    // Each count walks a whole campaign, so visitors are let in between them.
    await setImmediate()
  }
  return results
}
