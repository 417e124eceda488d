import { sql } from 'kysely'
import type {
  ArchiveListing,
  CampaignPage,
  CampaignRecord,
  LinkClicks,
  Progress,
  Statistics,
} from '../../../client/shared/campaign.ts'
import type { Context } from '../../context.ts'
import { listingOf } from '../archive/listing.ts'
import { readProgress } from '../queue/progress.ts'
import { countEvents, type EventCounts } from '../tracking/events.ts'
import { countLinkClicks } from '../tracking/links.ts'
import { listsOf } from './lists.ts'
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

interface CampaignSearch {
  /** Plain text, looked for in the name, the subject and the briefing's date. A number also finds that campaign. */
  search: string
  /** Any of these. None is all. */
  status: CampaignRecord['status'][]
  page: number
  limit: number
}

/** Newest first. */
export async function findCampaigns(
  context: Context,
  { search, status, page, limit }: CampaignSearch,
): Promise<CampaignPage> {
  const text = sql`lower(name || ' ' || subject || ' ' || coalesce(briefing_date, ''))`
  // SQLite lowers only ASCII, so other scripts are also looked for in the cases that they are usually written in.
  const spellings = [search, search.toLowerCase(), search.charAt(0).toUpperCase() + search.slice(1).toLowerCase()]
  const matching = context.db
    .selectFrom('campaigns')
    .$if(status.length > 0, (all) => all.where('status', 'in', status))
    .$if(search !== '', (all) =>
      all.where((eb) =>
        eb.or([
          eb('id', '=', Number(/^#?(\d{1,15})$/.exec(search)?.[1] ?? 0)),
          ...spellings.map((spelling) => eb(sql`instr(${text}, lower(${spelling}))`, '>', 0)),
        ]),
      ),
    )
  const { count } = await matching.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
  const rows = await matching
    .selectAll()
    .orderBy('id', 'desc')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute()
  return { campaigns: rows.map((row) => toRecord(context, row)), total_count: count, page_size: limit }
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

export function toRecord({ clock }: Context, campaign: Campaign): CampaignRecord {
  const { id, name, subject, status, reason, route, due_at, sent_at, created_at } = campaign
  const isScheduled = status === 'scheduled' || ((status === 'paused' || status === 'draft') && due_at > clock.now())
  return {
    id,
    name,
    subject,
    briefing_kind: campaign.briefing_kind,
    status,
    reason,
    lists: listsOf(campaign),
    transport: route,
    scheduled_at: isScheduled ? new Date(due_at).toISOString() : null,
    sent_date: sent_at === null ? null : new Date(sent_at).toISOString(),
    created_at: new Date(created_at).toISOString(),
  }
}
