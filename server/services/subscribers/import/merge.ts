import type { Insertable } from 'kysely'
import type { Tables } from '../../../../db/tables.ts'
import type { Context } from '../../../context.ts'
import { setCadence } from '../cadence.ts'
import { type Membership, storeMemberships } from '../members.ts'
import { newSubscriberRow, type Subscriber } from '../subscriber.ts'
import { stopMailing } from '../unsubscribe.ts'
import type { Judgement } from './judge.ts'
import type { Found } from './known.ts'
import type { Person } from './people.ts'
import { hasLeft } from './row-status.ts'

type ConsentRow = Insertable<Tables['consent_events']>

/** Carries out what was judged. No two of these may be the same address. */
export async function merge(context: Context, judged: (Found & Judgement)[]): Promise<void> {
  const newcomers = judged.filter(({ action }) => action === 'create').map(({ person }) => person)
  if (newcomers.length > 0) await create(context, newcomers)

  const joined: Membership[] = []
  for (const { person, subscriber, action, memberships, choseCadence } of judged) {
    if (subscriber && action === 'join') {
      const privateLists = person.privateLists.filter((name) => !memberships.some(({ list }) => list === name))
      joined.push(...privateLists.map((list) => ({ subscriber_id: subscriber.id, list, state: 'member' as const })))
      if (!choseCadence) await setCadence(context, subscriber, person.cadence, { source: 'import' })
      await join(context, subscriber, person, privateLists)
    }
    if (subscriber && action === 'stop' && hasLeft(person.status)) {
      await stopMailing(context, subscriber, { event: person.status, source: 'import', wording: `${person.because}.` })
    }
  }
  await storeMemberships(context, joined)
}

/** Those who opted out elsewhere get a row too, so that no later file can subscribe them. */
async function create(context: Context, people: Person[]): Promise<void> {
  const { db, clock } = context
  const rows = people.map(({ email, status, lists, cadence, source, optedInAt }) =>
    newSubscriberRow(context, {
      email,
      status,
      lists,
      cadence: cadence ?? 'daily',
      source,
      // Demo rows that come back from an export must stay demo rows.
      is_demo: source === 'demo' ? 1 : 0,
      confirmed_at: status === 'pending' ? null : (optedInAt ?? (status === 'active' ? clock.now() : null)),
    }),
  )
  // Otherwise SQLite journals each page that the statement touches, in case only the statement has to be undone.
  const created = await db.insertInto('subscribers').orRollback().values(rows).returning(['id', 'email_key']).execute()
  const ids = new Map(created.map(({ id, email_key }) => [email_key, id]))

  const memberships = people.flatMap(({ key, status, privateLists }): Membership[] => {
    const state = status === 'active' || status === 'bounced' ? 'member' : 'left'
    return status === 'pending' ? [] : privateLists.map((list) => ({ subscriber_id: ids.get(key) ?? 0, list, state }))
  })
  await storeMemberships(context, memberships)

  const events = people.flatMap((person): ConsentRow[] => {
    const imported = importedEvent(context, ids.get(person.key) ?? 0, person)
    if (!hasLeft(person.status)) return [imported]
    const departure = { event: person.status, ip_address: null, wording: `${person.because}.` }
    return [imported, { ...imported, ...departure, at: person.leftAt ?? clock.now() }]
  })
  await db.insertInto('consent_events').values(events).execute()
}

async function join(context: Context, subscriber: Subscriber, person: Person, privateLists: string[]): Promise<void> {
  const { db, clock } = context
  const gained = person.lists & ~subscriber.lists & ~subscriber.dropped_lists
  // Lists that an unconfirmed address was once imported with must not start because it joins a private one.
  const kept = subscriber.status === 'pending' && person.lists === 0 && privateLists.length > 0 ? 0 : subscriber.lists
  if (gained === 0 && privateLists.length === 0 && subscriber.status === 'active') return
  const confirmed_at = subscriber.confirmed_at ?? person.optedInAt ?? clock.now()
  await db
    .updateTable('subscribers')
    .set({ status: 'active', lists: kept | gained, confirmed_at })
    .where('id', '=', subscriber.id)
    .execute()
  await db
    .insertInto('consent_events')
    .values({
      ...importedEvent(context, subscriber.id, person),
      lists: gained,
      private_lists: JSON.stringify(privateLists),
    })
    .execute()
}

function importedEvent({ clock }: Context, subscriberId: number, person: Person): ConsentRow {
  return {
    subscriber_id: subscriberId,
    event: 'imported',
    lists: person.lists,
    private_lists: JSON.stringify(person.privateLists),
    source: 'import',
    ip_address: person.ipAddress,
    wording: person.provenance,
    at: person.optedInAt ?? clock.now(),
  }
}
