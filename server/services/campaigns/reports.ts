import type { CampaignRecord, Progress, Statistics } from '../../../client/shared/campaign.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { readProgress } from '../delivery/progress.ts'
import { fromMask } from '../subscribers/list-mask.ts'
import { type Campaign, requireCampaign } from './status.ts'

export interface CampaignReport {
  campaign: CampaignRecord
  statistics: Statistics
}

type EventCounts = Partial<Record<Row<'mail_events'>['kind'], number>>

/** Newest first. */
export async function listCampaigns({ db }: Context, limit?: number): Promise<CampaignRecord[]> {
  const all = db.selectFrom('campaigns').selectAll().orderBy('id', 'desc')
  return (await (limit === undefined ? all : all.limit(limit)).execute()).map(toRecord)
}

export async function reportOnCampaign(context: Context, id: number): Promise<CampaignReport> {
  const campaign = toRecord(await requireCampaign(context, id))
  const events = await context.db
    .selectFrom('mail_events')
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count')])
    .where('campaign_id', '=', id)
    .groupBy('kind')
    .execute()
  const progress = await readProgress(context, { campaignId: id })
  return {
    campaign,
    statistics: toStatistics(progress, Object.fromEntries(events.map(({ kind, count }) => [kind, count]))),
  }
}

export function toStatistics(progress: Progress, events: EventCounts = {}): Statistics {
  const { bounced = 0, unsubscribed = 0, opened = 0, clicked = 0 } = events
  // SMTP proves no more than that the relay took it and nothing came back.
  const delivered = Math.max(0, progress.sent - bounced)
  return { ...progress, delivered, bounced, unsubscribed, unique_views: opened, unique_clicks: clicked }
}

function toRecord({ id, name, subject, status, reason, lists, route, sent_at, created_at }: Campaign): CampaignRecord {
  return {
    id,
    name,
    subject,
    status,
    reason,
    lists: fromMask(lists),
    transport: route,
    sent_date: sent_at === null ? null : new Date(sent_at).toISOString(),
    created_at: new Date(created_at).toISOString(),
  }
}
