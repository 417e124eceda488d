import { type Expression, type SqlBool, sql } from 'kysely'

/** Whether a row of `subscribers` is on any of these private lists: a JSON array of names, or a column that has one. */
export function isMember(privateLists: string | Expression<unknown>): Expression<SqlBool> {
  if (privateLists === '[]') return sql`false`
  // The + has SQLite read this subscriber's few rows, and not look up each of what may be hundreds of lists.
  return sql`exists (
    select 1 from list_members
    where subscriber_id = subscribers.id and state = 'member' and +list in (select value from json_each(${privateLists}))
  )`
}
