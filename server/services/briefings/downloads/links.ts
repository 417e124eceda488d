import { archivePath } from '../../../../client/shared/archive.ts'
import { tickedIndicators } from '../../../../client/shared/indicators.ts'
import type { Context } from '../../../context.ts'
import { type Downloads, linkedPageIn } from '../../../mail/templates/parts/downloads.tsx'
import { currentMessage, listCampaignsOf, replaceMessage } from '../../campaigns/revise.ts'
import { readersMail } from '../mail.ts'
import type { ReadBriefing } from '../read.ts'
import { findBriefingKey, type StoredBriefing } from '../store.ts'

/** What a briefing's mail links to. It has such links only while its page is up, or is to go up with the mail. */
export async function downloadsOf({ db, config }: Context, key: string | null): Promise<Downloads | undefined> {
  const page = await db
    .selectFrom('archive')
    .select('slug')
    .where('content_key', '=', key ?? '')
    .where('state', '!=', 'withdrawn')
    .executeTakeFirst()
  return page && { pageUrl: `${config.baseUrl}${archivePath}/${page.slug}` }
}

/**
 * Gives the briefing's campaigns the links to its files, or takes them away. A page gets its address only after its
 * mail is rendered, and can come and go later. Call it in a transaction.
 */
export async function linkDownloads(context: Context, { key, latest }: StoredBriefing): Promise<void> {
  if (tickedIndicators(latest.briefing).length === 0) return
  const downloads = await downloadsOf(context, key)
  for (const campaign of await listCampaignsOf(context, key)) {
    const { subject, html, revision } = await currentMessage(context, campaign)
    if (revision !== latest.number || linkedPageIn(html) === downloads?.pageUrl) continue
    const message = readersMail(context.config, latest.briefing, { audience: 'subscribers', subject, downloads })
    await replaceMessage(context, campaign, message, revision)
  }
}

/** What a preview or a test shows, for a send that is to `publish` or not. */
export async function previewedDownloads(
  context: Context,
  document: ReadBriefing,
  publish: boolean,
): Promise<Downloads | undefined> {
  return (
    (await downloadsOf(context, await findBriefingKey(context, document))) ?? (publish ? { pageUrl: null } : undefined)
  )
}
