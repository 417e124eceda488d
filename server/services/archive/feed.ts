import type { ArchivedBriefing, ArchiveEntry } from '../../../client/shared/archive.ts'
import type { Context } from '../../context.ts'

export interface FeedEntry extends ArchiveEntry, Pick<ArchivedBriefing, 'sections' | 'corrections' | 'patch_first'> {
  /** When its page first went up. */
  publishedAt: number
}

/** The latest briefings, whole, and newest first. */
export async function listFeedEntries({ db }: Context, count: number): Promise<FeedEntry[]> {
  const rows = await db
    .selectFrom('archive')
    .select(['slug', 'date', 'kind', 'title', 'headlines', 'sections', 'corrections', 'patch_first', 'published_at'])
    .where('state', '=', 'published')
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .limit(count)
    .execute()
  return rows.map(({ headlines, sections, corrections, patch_first, published_at, ...row }) => ({
    ...row,
    headlines: JSON.parse(headlines),
    sections: JSON.parse(sections),
    corrections: JSON.parse(corrections),
    patch_first: JSON.parse(patch_first),
    publishedAt: published_at ?? Date.parse(row.date),
  }))
}
