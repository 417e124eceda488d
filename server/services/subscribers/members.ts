import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { PrivateNames } from '../../../db/tables/columns.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import type { StoredLists } from './list-mask.ts'

export type Membership = Row<'list_members'>
type MemberState = Membership['state']

type ListColumns = { [Column in keyof StoredLists]: StoredLists[Column] | Expression<unknown> }

/** Whether a row of `subscribers` is on any of these lists, which are given as values or as columns. */
export function isOnAny({ lists, private_lists }: ListColumns): Expression<SqlBool> {
  return sql`(subscribers.lists & ${lists} or ${isMember(private_lists)})`
}

function isMember(privateLists: string | Expression<unknown>): Expression<SqlBool> {
  if (privateLists === '[]') return sql`false`
  // The + has SQLite read this subscriber's few rows, and not look up each of what may be hundreds of lists.
  return sql`exists (
    select 1 from list_members
    where subscriber_id = subscribers.id and state = 'member' and +list in (select value from json_each(${privateLists}))
  )`
}

export function isAmongMembers(list: string): Expression<SqlBool> {
  return sql`subscribers.id in (select subscriber_id from list_members where list = ${list} and state = 'member')`
}

/** The private lists that a row of `subscribers` is on. */
export const privateListsOfRow: RawBuilder<PrivateNames> = sql`(
  select json_group_array(list order by list) from list_members where subscriber_id = subscribers.id and state = 'member'
)`

/** Where each of these subscribers stands with every private list that they are on, or ever were. */
export function readMemberships({ db }: Context, subscriberIds: number[]): Promise<Membership[]> {
  return db
    .selectFrom('list_members')
    .selectAll()
    .where('subscriber_id', 'in', sql<number>`(select value from json_each(${JSON.stringify(subscriberIds)}))`)
    .orderBy('list')
    .execute()
}

export async function privateListsOf(
  context: Context,
  subscriberId: number,
  states: MemberState[] = ['member'],
): Promise<string[]> {
  const memberships = await readMemberships(context, [subscriberId])
  return memberships.filter(({ state }) => states.includes(state)).map(({ list }) => list)
}

/** One statement, however many. A list that has been removed meanwhile is passed over. */
export async function storeMemberships({ db }: Context, memberships: Membership[]): Promise<void> {
  if (memberships.length === 0) return
  await sql`
    insert into list_members (subscriber_id, list, state)
    select value ->> 'subscriber_id', value ->> 'list', value ->> 'state' from json_each(${JSON.stringify(memberships)})
    where value ->> 'list' in (select name from private_lists)
    on conflict do update set state = excluded.state`.execute(db)
}

export function setMemberState(
  context: Context,
  subscriber_id: number,
  lists: readonly string[],
  state: MemberState,
): Promise<void> {
  return storeMemberships(
    context,
    lists.map((list) => ({ subscriber_id, list, state })),
  )
}
