import { type Briefing, type CorrectionNote, kindOf, teaserOf, titleOf } from '../../../client/shared/briefing.ts'
import { shownBox } from '../../../client/shared/patch-first.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import type { History } from '../indicators/history.ts'
import { indexable } from './search.ts'

export type Placing = Pick<Row<'archive'>, 'content_key' | 'campaign_id' | 'state' | 'date'>

/**
 * Writes a briefing's page, and indexes its plain `text` for search. One that has been here before keeps its address,
 * unless its date has changed. Call it in a transaction.
 */
export async function storeEntry(
  context: Context,
  placing: Placing,
  briefing: Briefing,
  text: string,
  history: History,
  corrections: CorrectionNote[] = [],
): Promise<void> {
  const { db } = context
  const { sections } = briefing
  const title = titleOf(briefing)
  const entry = {
    ...placing,
    slug: await slugFor(context, placing),
    kind: kindOf(briefing),
    corrections: JSON.stringify(corrections),
    title,
    text,
    tlp: briefing.tlp && ('CLEAR' as const),
    headlines: JSON.stringify(teaserOf(briefing)),
    sections: JSON.stringify(sections),
    indicators: JSON.stringify(history),
    patch_first: JSON.stringify(shownBox(briefing.patch_first)),
  }
  const { id } = await db
    .insertInto('archive')
    .values(entry)
    .onConflict((conflict) => conflict.column('content_key').doUpdateSet(entry))
    .returning('id')
    .executeTakeFirstOrThrow()
  if (placing.state === 'published') {
    const firstTime = db.updateTable('archive').where('id', '=', id).where('published_at', 'is', null)
    await firstTime.set({ published_at: context.clock.now() }).execute()
  }
  await db
    .replaceInto('archive_search')
    .values({ rowid: id, words: indexable(`${title}\n${placing.date}\n${text}`) })
    .execute()
}

/** Returns whether there was a page to take down. */
export async function withdrawEntry({ db }: Context, contentKey: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('archive')
    .set({ state: 'withdrawn' })
    .where('content_key', '=', contentKey)
    .where('state', '!=', 'withdrawn')
    .executeTakeFirst()
  return numUpdatedRows > 0
}

/** An address that has been public stays the page's own for good, and redirects. */
async function slugFor({ db }: Context, { content_key, date }: Placing): Promise<string> {
  const pages = db.selectFrom('archive').select(['id', 'slug', 'date', 'state'])
  const own = await pages.where('content_key', '=', content_key).executeTakeFirst()
  if (own?.date === date) return own.slug
  if (own && own.state !== 'waiting') {
    await db.insertInto('archive_slugs').orIgnore().values({ slug: own.slug, archive_id: own.id }).execute()
  }
  for (let number = 1; ; number++) {
    const slug = number === 1 ? date : `${date}-${number}`
    const formerOwner = db.selectFrom('archive_slugs').select('archive_id as id').where('slug', '=', slug)
    const owner = (await pages.where('slug', '=', slug).executeTakeFirst()) ?? (await formerOwner.executeTakeFirst())
    if (!owner || owner.id === own?.id) return slug
  }
}
