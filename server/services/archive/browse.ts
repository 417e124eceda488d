import { type SelectQueryBuilder, sql } from 'kysely'
import type { ArchivedBriefing, ArchiveEntry, ArchiveIndex, ArchiveQuery } from '../../../client/shared/archive.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { currentIn } from '../indicators/history.ts'
import { excerptOf, matchExpression, namesEveryCve, termsOf } from './search.ts'

const pageSize = 20
const entryColumns = ['slug', 'date', 'kind', 'title', 'headlines'] as const

function published({ db }: Context): SelectQueryBuilder<Tables, 'archive', object> {
  return db.selectFrom('archive').where('state', '=', 'published')
}

/** Newest first. A page past the last is null. */
export async function browseArchive(context: Context, { search, page }: ArchiveQuery): Promise<ArchiveIndex | null> {
  const terms = termsOf(search)
  const hits = sql<number>`(select rowid from archive_search where archive_search match ${matchExpression(terms)})`
  const hasCve = terms.some(({ isCve }) => isCve)
  // Ids alone come from the index, so the search runs once and only one page of long rows is read.
  const candidates = await published(context)
    .$if(search !== '', (query) => query.where(sql`+id`, 'in', hits))
    .select('id')
    .$if(hasCve, (query) => query.select(['title', 'text']))
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .execute()
  const found = hasCve ? candidates.filter(({ title, text }) => namesEveryCve(`${title}\n${text}`, terms)) : candidates
  const pages = Math.max(1, Math.ceil(found.length / pageSize))
  if (page > pages) return null

  const ids = found.slice((page - 1) * pageSize, page * pageSize).map(({ id }) => id)
  const rows = await context.db
    .selectFrom('archive')
    .select([...entryColumns, 'text'])
    .where('id', 'in', ids)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .execute()
  const entries = rows.map((row) => ({ ...toEntry(row), excerpt: excerptOf(row.text, terms) }))
  return { search, page, pages, total: found.length, entries }
}

/** Newest first. */
export async function listArchive(context: Context): Promise<ArchiveEntry[]> {
  const all = published(context).select(entryColumns).orderBy('date', 'desc').orderBy('id', 'desc')
  return (await all.execute()).map(toEntry)
}

/** The slug that a page has now, if this is one that it has left behind. */
export async function findMovedSlug(context: Context, slug: string): Promise<string | null> {
  const owner = context.db.selectFrom('archive_slugs').select('archive_id').where('slug', '=', slug)
  const page = await published(context).select('slug').where('id', '=', owner).executeTakeFirst()
  return page && page.slug !== slug ? page.slug : null
}

export async function findArchived(context: Context, slug: string): Promise<ArchivedBriefing | null> {
  const current = (await findMovedSlug(context, slug)) ?? slug
  const row = await published(context).selectAll().where('slug', '=', current).executeTakeFirst()
  if (!row) return null

  const neighbour = async (side: '<' | '>', order: 'desc' | 'asc'): Promise<ArchivedBriefing['older']> =>
    (await published(context)
      .select(['slug', 'date'])
      .where((eb) => eb(eb.refTuple('date', 'id'), side, eb.tuple(row.date, row.id)))
      .orderBy('date', order)
      .orderBy('id', order)
      .limit(1)
      .executeTakeFirst()) ?? null
  const [older, newer] = [await neighbour('<', 'desc'), await neighbour('>', 'asc')]
  return {
    ...toEntry(row),
    tlp: row.tlp,
    sections: JSON.parse(row.sections),
    corrections: JSON.parse(row.corrections),
    patch_first: JSON.parse(row.patch_first),
    indicators: row.indicators ? currentIn(JSON.parse(row.indicators)).map(({ type, value }) => ({ type, value })) : [],
    older,
    newer,
  }
}

function toEntry({
  slug,
  date,
  kind,
  title,
  headlines,
}: Pick<Row<'archive'>, (typeof entryColumns)[number]>): ArchiveEntry {
  return { slug, date, kind, title, headlines: JSON.parse(headlines) }
}
