import { type RawBuilder, type SqlBool, sql } from 'kysely'
import type { Db, Row, Tables } from './tables.ts'

// During a restore, the database that is being replaced is attached under the name `replaced`.

type Changes<Table extends keyof Tables> = Partial<Record<keyof Row<Table>, unknown>>

export function replacedDb(db: Db): Db {
  return db.withSchema('replaced')
}

/** A database from an earlier version lacks later tables and columns, if it was too damaged to be upgraded. */
export async function replacedHas<Table extends keyof Tables>(
  db: Db,
  table: Table,
  column: keyof Row<Table> & string,
): Promise<boolean> {
  const { rows } = await sql`select 1 from pragma_table_info(${table}, 'replaced') where name = ${column}`.execute(db)
  return rows.length > 0
}

/**
 * Whether both databases come from one site, so that an id means the same row in each. If damage has taken the
 * replaced one's secret, it very likely was the same.
 */
export const sharesIds = sql<SqlBool>`not exists (
  select 1 from replaced.meta as their_meta join main.meta as our_meta using (key)
  where key = 'secret' and their_meta.value != our_meta.value
)`

/**
 * Copies rows of the replaced database into the same table, and returns the id of the last. In `changes` and in `rest`,
 * which is all that follows the FROM, that table is called `theirs`. A column that it lacks gets its default.
 */
export async function copyRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  changes: Changes<Table>,
  rest: RawBuilder<unknown>,
): Promise<number> {
  const { rows } = await sql<{ name: string }>`
    select name from pragma_table_info(${table}, 'main')
    where name in (select name from pragma_table_info(${table}, 'replaced'))`.execute(db)
  if (rows.length === 0) throw new Error(`it lacks the table ${table}`)
  const values = { ...Object.fromEntries(rows.map(({ name }) => [name, sql.id('theirs', name)])), ...changes }
  const { insertId } = await sql`
    insert into ${sql.id('main', table)} (${sql.join(Object.keys(values).map((name) => sql.id(name)))})
    select ${sql.join(Object.values(values))} from ${sql.id('replaced', table)} as theirs ${rest}`.execute(db)
  return Number(insertId)
}

/** Copies one row, under its own id unless that is taken, and returns the id that it now has. */
export function copyRow<Table extends 'briefings' | 'messages' | 'campaigns'>(
  db: Db,
  table: Table,
  id: number,
  changes: Changes<Table> = {},
): Promise<number> {
  const freeId = sql`iif(exists (select 1 from ${sql.id('main', table)} where id = theirs.id), null, theirs.id)`
  return copyRows(db, table, { ...changes, id: freeId }, sql`where theirs.id = ${id}`)
}
