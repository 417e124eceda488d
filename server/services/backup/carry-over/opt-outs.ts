import { sql } from 'kysely'
import { withoutLists } from '../../../../client/shared/admin/list-rules.ts'
import { readMeta } from '../../../../db/meta.ts'
import { copyRows, replacedDb, sharesIds } from '../../../../db/replaced.ts'
import type { Row } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import { carryOverErasures } from '../../privacy/carry-over.ts'
import { erasedAt } from '../../subscribers/erasures.ts'
import { privateListsOf, setMemberState, storeMemberships } from '../../subscribers/members.ts'
import { createSubscriber, findByAddress, type Subscriber } from '../../subscribers/subscriber.ts'

const isWithdrawal = sql`theirs.event in ('unsubscribed', 'bounced', 'complained', 'lists_changed')`
/** Whether the backup has the consent event `theirs` for its subscriber `ours`. */
const isKnown = sql`exists (
  select 1 from main.consent_events
  where subscriber_id = ours.id and event = theirs.event and at = theirs.at
)`

export async function carryErasures(context: Context): Promise<number> {
  const erasures = await replacedDb(context.db).selectFrom('erasures').selectAll().execute()
  return carryOverErasures(context, { secret: await readTheirSecret(context), erasures })
}

/** If damage has taken it, the backup's is very likely the same. */
async function readTheirSecret({ db, secret }: Context): Promise<string> {
  const stored = await readMeta(replacedDb(db), 'secret')
  return stored ?? secret
}

/**
 * Whoever left, bounced, complained or dropped a list stays that way. Nobody gains mail by this, so a restore still
 * undoes a bad import. People are matched by address, since the two databases need not share a past.
 */
export async function carryOptOuts(context: Context): Promise<number> {
  const withdrawals = sql`
    select 1 from replaced.consent_events as theirs where theirs.subscriber_id = person.id and ${isWithdrawal}`
  // A withdrawal that the backup already has is left out, so that any consent after it stands.
  const { rows } = await sql<Subscriber>`
    select person.* from replaced.subscribers as person
    left join main.subscribers as ours on ours.email_key = person.email_key
    where (ours.id is not null or person.status not in ('active', 'pending'))
      and (
        exists (${withdrawals} and not ${isKnown})
        or (person.status not in ('active', 'pending') and person.status is not ours.status and not exists (
          ${withdrawals} and theirs.event != 'lists_changed'
        ))
      )`.execute(context.db)

  let carried = 0
  for (const theirs of [...rows, ...(await findLostWithdrawers(context))]) {
    // The backup may be the newer of the two, and know of an erasure that the replaced database does not.
    if (((await erasedAt(context, theirs.email)) ?? 0) > theirs.created_at) continue
    await carryOptOut(context, theirs)
    carried++
  }
  return carried
}

/** Damage may take a subscriber's row and leave their consent events, which say as much if both databases share ids. */
async function findLostWithdrawers(context: Context): Promise<Subscriber[]> {
  const { rows } = await sql<Subscriber & { event: Row<'consent_events'>['event']; lists_left: number }>`
    select ours.*, theirs.event, theirs.lists as lists_left
    from replaced.consent_events as theirs join main.subscribers as ours on ours.id = theirs.subscriber_id
    where ${sharesIds} and ${isWithdrawal} and ours.id not in (select id from replaced.subscribers) and not ${isKnown}
    order by theirs.id`.execute(context.db)
  return rows.map(({ event, lists_left, ...ours }) =>
    event === 'unsubscribed' || event === 'bounced' || event === 'complained'
      ? { ...ours, status: event }
      : { ...ours, lists: lists_left, dropped_lists: ours.lists & ~lists_left },
  )
}

async function carryOptOut(context: Context, theirs: Subscriber): Promise<void> {
  const { db, clock } = context
  const { email, status, source, is_demo, confirmed_at } = theirs
  // Someone who both came and left after the backup is kept too, or the next import would bring them back.
  const ours =
    (await findByAddress(context, email)) ??
    (await createSubscriber(context, { email, status, lists: theirs.lists, source, is_demo, confirmed_at }))

  const hasLeft = status !== 'active' && status !== 'pending'
  const lists = ours.lists & theirs.lists
  const dropped_lists = (ours.dropped_lists | theirs.dropped_lists) & ~lists
  await db
    .updateTable('subscribers')
    .set({ status: hasLeft ? status : ours.status, lists, dropped_lists })
    .where('id', '=', ours.id)
    .execute()
  await carryMemberships(context, theirs, ours.id)
  // Otherwise a link from before they left could bring them back.
  await db
    .updateTable('confirmations')
    .set({ expires_at: clock.now(), used_at: null })
    .where('subscriber_id', '=', ours.id)
    .execute()
  await copyRows(
    context.db,
    'consent_events',
    { id: null, subscriber_id: ours.id },
    sql`where theirs.subscriber_id = ${theirs.id} and not exists (
      select 1 from main.consent_events where subscriber_id = ${ours.id} and event = theirs.event and at = theirs.at
    ) order by theirs.id`,
  )
}

/** They keep a private list only if both databases have them on it. */
async function carryMemberships(context: Context, { id, status }: Subscriber, ourId: number): Promise<void> {
  const { db } = context
  // A database that was too damaged to be upgraded has no such table.
  const { rows } = await sql`select 1 from replaced.sqlite_master where name = 'list_members'`.execute(db)
  const theirs =
    rows.length > 0
      ? await replacedDb(db).selectFrom('list_members').selectAll().where('subscriber_id', '=', id).execute()
      : []
  const hasLeft = status === 'unsubscribed' || status === 'complained'
  const kept = theirs.filter(({ state }) => state === 'member' && !hasLeft).map(({ list }) => list)
  await setMemberState(context, ourId, withoutLists(await privateListsOf(context, ourId), kept), 'left')

  const past = theirs.filter(({ state }) => state !== 'member')
  // A list that was made after the backup comes along empty, so that importing it again cannot bring them back.
  for (const { list } of past) {
    await copyRows(db, 'private_lists', {}, sql`where theirs.name = ${list} on conflict do nothing`)
  }
  await storeMemberships(
    context,
    past.map((membership) => ({ ...membership, subscriber_id: ourId })),
  )
}
