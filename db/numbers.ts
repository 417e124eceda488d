import { type Expression, sql } from 'kysely'
import type { Db } from './tables.ts'

/** The `value` column of a subquery, in its order. As one JSON array, it costs a tenth of what a row for each does. */
export async function readNumbers(db: Db, subquery: Expression<unknown>): Promise<number[]> {
  const { rows } = await sql<{ list: string }>`select json_group_array(value) as list from ${subquery}`.execute(db)
  return JSON.parse(rows[0]?.list ?? '[]')
}
