import type { SubscriberRecord } from '../../../client/shared/admin/subscribers.ts'
import { fromMask } from './list-mask.ts'
import type { Subscriber } from './subscriber.ts'

/** Without the token, with which anyone could change the subscription. */
export function toRecord({ id, email, status, lists, source, created_at, confirmed_at }: Subscriber): SubscriberRecord {
  return {
    id,
    email,
    status,
    lists: fromMask(lists),
    source,
    created_at: new Date(created_at).toISOString(),
    confirmed_at: confirmed_at === null ? null : new Date(confirmed_at).toISOString(),
  }
}
