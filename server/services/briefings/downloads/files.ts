import { archivePath } from '../../../../client/shared/archive.ts'
import { titleOf } from '../../../../client/shared/briefing.ts'
import { addDays, dayIn } from '../../../../client/shared/dates.ts'
import {
  type FoundIndicator,
  type IndicatorFile,
  rollingCsvDays,
  tickedIndicators,
} from '../../../../client/shared/indicators.ts'
import type { Row } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import { findMovedSlug } from '../../archive/browse.ts'
import { listingOf } from '../../archive/listing.ts'
import { originalKeyOf } from '../../campaigns/reach.ts'
import { requireCampaign } from '../../campaigns/status.ts'
import { defangText } from '../../indicators/defang.ts'
import { csvDownload, type Download, downloadOf, type Report } from '../../indicators/files.ts'
import type { History } from '../../indicators/history.ts'
import { currentMarking, findStoredBriefing, requireStoredBriefing } from '../store.ts'
import { wholeHistory } from './history.ts'

const pageColumns = ['content_key', 'slug', 'date', 'title', 'indicators'] as const
type Page = Pick<Row<'archive'>, (typeof pageColumns)[number]>

/** A file of a published briefing. An address that it had before its date was corrected still works. */
export async function publishedDownload(context: Context, slug: string, file: IndicatorFile): Promise<Download> {
  const page = await context.db
    .selectFrom('archive')
    .select(pageColumns)
    .where('state', '=', 'published')
    .where('slug', '=', (await findMovedSlug(context, slug)) ?? slug)
    .executeTakeFirst()
  if (!page) throw new CipherError('not_found', 'There is no such briefing in the archive.')
  return downloadOf(await reportOf(context, page), file)
}

/** The indicators of the published briefings of the last days, newest first. */
export async function rollingDownload(context: Context): Promise<Download> {
  const today = dayIn(context.config.timeZone, context.clock.now())
  const pages = await context.db
    .selectFrom('archive')
    .select(pageColumns)
    .where('state', '=', 'published')
    .where('date', '>', addDays(today, -rollingCsvDays))
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .execute()
  return csvDownload('indicators.csv', await Promise.all(pages.map((page) => reportOf(context, page))))
}

/** The indicators that a campaign's briefing has now, defanged. A post has none. */
export async function campaignIndicators(context: Context, id: number): Promise<FoundIndicator[]> {
  const { content_key } = await requireCampaign(context, id)
  const stored = await findStoredBriefing(context, originalKeyOf(content_key))
  return stored ? tickedIndicators(stored.latest.briefing) : []
}

/** For an editor: a file of any campaign's briefing, whatever its marking. */
export async function campaignDownload(context: Context, id: number, file: IndicatorFile): Promise<Download> {
  const campaign = await requireCampaign(context, id)
  const stored = await findStoredBriefing(context, originalKeyOf(campaign.content_key))
  if (!stored) throw new CipherError('not_found', `Campaign ${id} is not a briefing, so it has no indicators.`)
  const { briefing, created_at } = stored.latest
  const url = (await listingOf(context, campaign))?.url ?? null
  const report = {
    title: defangText(titleOf(briefing), briefing),
    date: campaign.briefing_date ?? briefing.date ?? dayIn(context.config.timeZone, created_at),
    tlp: (await currentMarking(context, stored.latest)) ?? (url ? 'CLEAR' : null),
    url,
    history: wholeHistory(stored),
  }
  return downloadOf(report, file)
}

async function reportOf(context: Context, { content_key, slug, date, title, indicators }: Page): Promise<Report> {
  // Just after an upgrade, the server may not have reached this page yet.
  const history: History = indicators
    ? JSON.parse(indicators)
    : wholeHistory(await requireStoredBriefing(context, content_key))
  return { title, date, tlp: 'CLEAR', url: `${context.config.baseUrl}${archivePath}/${slug}`, history }
}
