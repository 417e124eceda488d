import { archivePath } from '../../../client/shared/archive.ts'
import type { ArchiveListing } from '../../../client/shared/campaign.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'

/** Where a campaign's briefing stands in the archive. A post has no place there, and gives null. */
export async function listingOf({ db, config }: Context, campaign: Row<'campaigns'>): Promise<ArchiveListing | null> {
  if (campaign.briefing_date === null) return null
  const entry = await db
    .selectFrom('archive')
    .leftJoin('campaigns', 'campaigns.id', 'campaign_id')
    .select(['state', 'slug', 'campaigns.status'])
    .where('archive.content_key', '=', campaign.content_key)
    .executeTakeFirst()
  if (entry?.state === 'waiting' && entry.status === 'cancelled') return { state: 'unpublished', url: null }
  const url = entry?.state === 'published' ? `${config.baseUrl}${archivePath}/${entry.slug}` : null
  return { state: entry?.state ?? 'unpublished', url }
}

/** A scheduled briefing is not shown before its mail goes, and never if it is cancelled first. */
export async function releaseWaitingEntries({ db, clock }: Context): Promise<void> {
  const due = db
    .selectFrom('archive')
    .innerJoin('campaigns', 'campaigns.id', 'campaign_id')
    .select('archive.id')
    .where('state', '=', 'waiting')
    .where('campaigns.status', 'in', ['sending', 'sent'])
  if (!(await due.executeTakeFirst())) return
  await db
    .updateTable('archive')
    .set({ state: 'published', published_at: clock.now() })
    .where('id', 'in', due)
    .execute()
}
