import { type RawBuilder, sql } from 'kysely'
import type { Db, Row, Tables } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'

type Changes<Table extends keyof Tables> = Partial<Record<keyof Row<Table>, unknown>>

export function replacedDb({ db }: Context): Db {
  return db.withSchema('replaced')
}

/**
 * Copies rows of the replaced database into the same table, and returns the id of the last. In `changes` and in `rest`,
 * which is all that follows the FROM, that table is called `theirs`. A column that a migration adds is copied too.
 */
export async function copyRows<Table extends keyof Tables>(
  { db }: Context,
  table: Table,
  changes: Changes<Table>,
  rest: RawBuilder<unknown>,
): Promise<number> {
  const { rows } = await sql<{ name: string }>`select name from pragma_table_info(${table}, 'main')`.execute(db)
  const changed = new Map<string, unknown>(Object.entries(changes))
  const values = rows.map(({ name }) => (changed.has(name) ? changed.get(name) : sql.id('theirs', name)))
  const { insertId } = await sql`
    insert into ${sql.id('main', table)} (${sql.join(rows.map(({ name }) => sql.id(name)))})
    select ${sql.join(values)} from ${sql.id('replaced', table)} as theirs ${rest}`.execute(db)
  return Number(insertId)
}

/** Copies one row, under its own id unless that is taken, and returns the id that it now has. */
export function copyRow<Table extends 'briefings' | 'messages' | 'campaigns'>(
  context: Context,
  table: Table,
  id: number,
  changes: Changes<Table> = {},
): Promise<number> {
  const freeId = sql`iif(exists (select 1 from ${sql.id('main', table)} where id = theirs.id), null, theirs.id)`
  return copyRows(context, table, { ...changes, id: freeId }, sql`where theirs.id = ${id}`)
}
