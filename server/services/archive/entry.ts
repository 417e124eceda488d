import { type Briefing, topicsOf } from '../../../client/shared/briefing.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { indexable } from './search.ts'

type Placing = Pick<Row<'archive'>, 'content_key' | 'campaign_id' | 'state' | 'date'>

/**
 * Writes a briefing's page, and indexes its plain `text` for search. One that has been here before keeps its address.
 * Call it in a transaction.
 */
export async function storeEntry(context: Context, placing: Placing, briefing: Briefing, text: string): Promise<void> {
  const { db } = context
  const { sections } = briefing
  const title = briefing.title?.trim() || 'Threat Briefing'
  const entry = {
    ...placing,
    title,
    text,
    tlp: briefing.tlp && ('CLEAR' as const),
    headlines: JSON.stringify(topicsOf(sections)),
    sections: JSON.stringify(sections),
  }
  const { id } = await db
    .insertInto('archive')
    .values({ ...entry, slug: await freeSlug(context, placing.date) })
    .onConflict((conflict) => conflict.column('content_key').doUpdateSet(entry))
    .returning('id')
    .executeTakeFirstOrThrow()
  await db
    .replaceInto('archive_search')
    .values({ rowid: id, words: indexable(`${title}\n${placing.date}\n${text}`) })
    .execute()
}

async function freeSlug({ db }: Context, date: string): Promise<string> {
  for (let number = 1; ; number++) {
    const slug = number === 1 ? date : `${date}-${number}`
    if (!(await db.selectFrom('archive').select('id').where('slug', '=', slug).executeTakeFirst())) return slug
  }
}
