import { type RawBuilder, sql } from 'kysely'
import type { Cadence } from '../../../../client/shared/cadence.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import type { Context } from '../../../context.ts'
import { erasureHash } from '../erasures.ts'
import { type Membership, readMemberships } from '../members.ts'
import type { Subscriber } from '../subscriber.ts'
import type { Person } from './people.ts'

/** What the database says of an address. */
export interface Known {
  status: SubscriberStatus | null
  wasErased: boolean
  /** When they last signed up or confirmed here. */
  consentedAt: number
  /** The private lists that they are on, or ever were. */
  memberships: Membership[]
  cadence: Cadence | null
  /** They chose it themselves. */
  choseCadence: boolean
}

export interface Found extends Known {
  person: Person
  subscriber?: Subscriber
}

export const notInDatabase: Known = {
  status: null,
  wasErased: false,
  consentedAt: 0,
  memberships: [],
  cadence: null,
  choseCadence: false,
}

/** What the database says of each person, in three queries for them all. */
export async function lookUp(context: Context, people: Person[]): Promise<Found[]> {
  const { db } = context
  const hashes = people.map(({ key }) => erasureHash(context, key))
  const erasures = await db
    .selectFrom('erasures')
    .select('address_hash')
    .where('address_hash', 'in', each(hashes))
    .execute()
  const subscribers = await db
    .selectFrom('subscribers')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('consent_events')
        .select((eb) => eb.fn.max('at').as('at'))
        .whereRef('subscriber_id', '=', 'subscribers.id')
        .where('event', 'in', ['confirmed', 'subscribed', 'added'])
        .as('consentedAt'),
    )
    .select((eb) =>
      eb
        .exists(
          eb
            .selectFrom('consent_events')
            .select('id')
            .whereRef('subscriber_id', '=', 'subscribers.id')
            .where('event', 'in', ['chose_daily', 'chose_weekly'])
            .where('source', '!=', 'import'),
        )
        .as('choseCadence'),
    )
    .where('email_key', 'in', each(people.map(({ key }) => key)))
    .execute()

  const ids = subscribers.map(({ id }) => id)
  const memberships = await readMemberships(context, ids)
  const erased = new Set(erasures.map(({ address_hash }) => address_hash))
  const byKey = new Map(subscribers.map((subscriber) => [subscriber.email_key, subscriber]))
  return people.map((person, index) => {
    const subscriber = byKey.get(person.key)
    const wasErased = erased.has(hashes[index] ?? '')
    return {
      person,
      subscriber,
      wasErased,
      status: subscriber?.status ?? null,
      consentedAt: subscriber?.consentedAt ?? 0,
      cadence: subscriber?.cadence ?? null,
      choseCadence: Boolean(subscriber?.choseCadence),
      memberships: memberships.filter(({ subscriber_id }) => subscriber_id === subscriber?.id),
    }
  })
}

/** One parameter however many values, so that the statement is prepared only once. */
function each(values: string[]): RawBuilder<string> {
  return sql`(select value from json_each(${JSON.stringify(values)}))`
}
