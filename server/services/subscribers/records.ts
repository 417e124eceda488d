import type { SelectQueryBuilder } from 'kysely'
import type { SubscriberRecord } from '../../../client/shared/admin/subscribers.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { fromStored, type StoredLists } from './list-mask.ts'
import { privateListsOfRow } from './members.ts'
import type { Subscriber } from './subscriber.ts'

export type ListedSubscriber = Subscriber & StoredLists

/** Subscribers with their private lists. */
export function selectListed({ db }: Context): SelectQueryBuilder<Tables, 'subscribers', ListedSubscriber> {
  return db.selectFrom('subscribers').selectAll().select(privateListsOfRow.as('private_lists'))
}

/** Without the token, with which anyone could change the subscription. */
export function toRecord(subscriber: ListedSubscriber): SubscriberRecord {
  const { id, email, status, cadence, source, created_at, confirmed_at } = subscriber
  return {
    id,
    email,
    status,
    lists: fromStored(subscriber),
    cadence,
    source,
    created_at: new Date(created_at).toISOString(),
    confirmed_at: confirmed_at === null ? null : new Date(confirmed_at).toISOString(),
  }
}
