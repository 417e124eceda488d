import { sql } from 'kysely'
import type { PatchFirst } from '../../../client/shared/patch-first.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import type { Catalogue } from './parse.ts'

export function findCatalogue({ db }: Context): Promise<Row<'kev_catalogue'> | undefined> {
  return db.selectFrom('kev_catalogue').selectAll().executeTakeFirst()
}

/** Replaces the copy, whole or not at all, and returns how many of its entries are new. */
export function storeCatalogue(context: Context, catalogue: Catalogue, actor: string): Promise<number> {
  const { version, releasedOn, entries } = catalogue
  const rows = JSON.stringify(entries)
  return transact(context, async (context) => {
    const { db, clock } = context
    const replaced = await db.deleteFrom('kev_entries').returning('cve').execute()
    await sql`
      replace into kev_entries (cve, product, is_ransomware, added_on)
      select value ->> 'cve', value ->> 'product', value ->> 'is_ransomware', value ->> 'added_on'
      from json_each(${rows})`.execute(db)
    const isNewVersion = (await findCatalogue(context))?.version !== version
    await db
      .replaceInto('kev_catalogue')
      .values({ id: 1, version, released_on: releasedOn, loaded_at: clock.now() })
      .execute()
    if (isNewVersion) await recordAudit(context, actor, 'kev.update', { version, entries: entries.length })
    const known = new Set(replaced.map(({ cve }) => cve))
    return entries.filter(({ cve }) => !known.has(cve)).length
  })
}

/** Those of these ids that are listed: first what ransomware uses, then the latest additions. Null if there are none. */
export async function lookUpPatchFirst({ db }: Context, cves: string[]): Promise<PatchFirst | null> {
  const listed = await db
    .selectFrom(['kev_entries', 'kev_catalogue'])
    .select(['cve', 'product', 'is_ransomware', 'released_on'])
    .where('cve', 'in', sql<string>`(select value from json_each(${JSON.stringify(cves)}))`)
    .orderBy('is_ransomware', 'desc')
    .orderBy('added_on', 'desc')
    .orderBy('cve')
    .execute()
  const flaws = listed.map(({ cve, product, is_ransomware }) => ({ cve, product, ransomware: is_ransomware === 1 }))
  return listed[0] ? { catalogue_date: listed[0].released_on, flaws } : null
}
