import { sql } from 'kysely'
import { copyRows, replacedDb } from '../../../../db/replaced.ts'
import type { Context } from '../../../context.ts'
import { carryOverErasures } from '../../privacy/carry-over.ts'
import { erasedAt } from '../../subscribers/erasures.ts'
import { createSubscriber, findByAddress, type Subscriber } from '../../subscribers/subscriber.ts'

const isWithdrawal = sql`theirs.event in ('unsubscribed', 'bounced', 'complained', 'lists_changed')`

export async function carryErasures(context: Context): Promise<number> {
  const db = replacedDb(context.db)
  const { value } = await db.selectFrom('meta').select('value').where('key', '=', 'secret').executeTakeFirstOrThrow()
  return carryOverErasures(context, { secret: value, erasures: await db.selectFrom('erasures').selectAll().execute() })
}

/**
 * Whoever left, bounced, complained or dropped a list stays that way. Nobody gains mail by this, so a restore still
 * undoes a bad import. People are matched by address, since the two databases need not share a past.
 */
export async function carryOptOuts(context: Context): Promise<number> {
  const isKnown = sql`exists (
    select 1 from main.consent_events
    where subscriber_id = ours.id and event = theirs.event and at = theirs.at
  )`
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
  for (const theirs of rows) {
    // The backup may be the newer of the two, and know of an erasure that the replaced database does not.
    if (((await erasedAt(context, theirs.email)) ?? 0) > theirs.created_at) continue
    await carryOptOut(context, theirs)
    carried++
  }
  return carried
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
