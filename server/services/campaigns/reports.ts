import type {
  ArchiveListing,
  CampaignRecord,
  LinkClicks,
  Progress,
  Statistics,
} from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import { listingOf } from '../archive/listing.ts'
import { readProgress } from '../queue/progress.ts'
import { fromMask } from '../subscribers/list-mask.ts'
import { countEvents, type EventCounts } from '../tracking/events.ts'
import { countLinkClicks } from '../tracking/links.ts'
import { type Campaign, requireCampaign } from './status.ts'

export interface CampaignReport {
  campaign: CampaignRecord
  statistics: Statistics
  links: LinkClicks[]
  archive: ArchiveListing | null
}

/** Newest first. */
export async function listCampaigns(context: Context, limit?: number): Promise<CampaignRecord[]> {
  const all = context.db.selectFrom('campaigns').selectAll().orderBy('id', 'desc')
  return (await (limit === undefined ? all : all.limit(limit)).execute()).map((campaign) => toRecord(context, campaign))
}

export async function reportOnCampaign(context: Context, id: number): Promise<CampaignReport> {
  const row = await requireCampaign(context, id)
  const statistics = toStatistics(await readProgress(context, { campaignId: id }), await countEvents(context, id))
  const links = await countLinkClicks(context, id)
  return { campaign: toRecord(context, row), statistics, links, archive: await listingOf(context, row) }
}

export function toStatistics(progress: Progress, events: EventCounts = {}): Statistics {
  const { bounced = 0, unsubscribed = 0, opened = 0, clicked = 0 } = events
  // SMTP proves no more than that the relay took it and nothing came back.
  const delivered = Math.max(0, progress.sent - bounced)
  return { ...progress, delivered, bounced, unsubscribed, unique_views: opened, unique_clicks: clicked }
}

function toRecord({ clock }: Context, campaign: Campaign): CampaignRecord {
  const { id, name, subject, status, reason, lists, route, due_at, sent_at, created_at } = campaign
  const isScheduled = status === 'scheduled' || (status === 'paused' && due_at > clock.now())
  return {
    id,
    name,
    subject,
    briefing_kind: campaign.briefing_kind,
    status,
    reason,
    lists: fromMask(lists),
    transport: route,
    scheduled_at: isScheduled ? new Date(due_at).toISOString() : null,
    sent_date: sent_at === null ? null : new Date(sent_at).toISOString(),
    created_at: new Date(created_at).toISOString(),
  }
}
