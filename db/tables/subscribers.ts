import type { Generated } from 'kysely'
import type { Cadence, Flag, ListMask, PrivateNames, Time } from './columns.ts'

export type SubscriberStatus = 'pending' | 'active' | 'unsubscribed' | 'bounced' | 'complained'

interface SubscribersTable {
  id: Generated<number>
  /** As it is mailed: the local part as typed, the domain in lower-case punycode. */
  email: string
  /** The same in lower case, which is what makes two addresses one subscriber. */
  email_key: string
  token: string
  status: SubscriberStatus
  lists: ListMask
  /** Lists that they took themselves off, which an import must not put back. */
  dropped_lists: Generated<ListMask>
  /** On the public lists, a weekly reader gets the digest in place of the daily briefings. */
  cadence: Generated<Cadence>
  source: string
  is_demo: Generated<Flag>
  created_at: Time
  confirmed_at: Time | null
}

interface ConsentEventsTable {
  id: Generated<number>
  subscriber_id: number
  event:
    | 'requested'
    | 'confirmed'
    | 'subscribed'
    | 'imported'
    | 'added'
    | 'invited'
    | 'lists_changed'
    | 'chose_daily'
    | 'chose_weekly'
    | 'unsubscribed'
    | 'bounced'
    | 'complained'
    | 'reinstated'
  lists: ListMask
  private_lists: Generated<PrivateNames>
  source: string
  /** The admin who did it, if it was not the subscriber. */
  actor: string | null
  ip_address: string | null
  /** The wording that they agreed to, or the relay's reason for a bounce. */
  wording: string | null
  /** For a bounce, the campaign whose mail it was. */
  campaign_id: number | null
  at: Time
}

interface ConfirmationsTable {
  token_hash: string
  subscriber_id: number
  lists: ListMask
  /** Only an admin's invitation has any. */
  private_lists: Generated<PrivateNames>
  /** Null leaves it as it is. */
  cadence: Cadence | null
  source: string
  expires_at: Time
  used_at: Time | null
}

interface PrivateListsTable {
  name: string
  title: string
  /** The highest TLP marking that it may be sent. */
  ceiling: 'GREEN' | 'AMBER' | 'AMBER+STRICT'
  created_at: Time
}

interface ListMembersTable {
  subscriber_id: number
  list: string
  /** No import brings back a past member. An admin can undo `removed`, but one who `left` is `invited`, and must confirm. */
  state: Generated<'member' | 'left' | 'removed' | 'invited'>
}

export interface SubscriberTables {
  private_lists: PrivateListsTable
  list_members: ListMembersTable
  subscribers: SubscribersTable
  consent_events: ConsentEventsTable
  confirmations: ConfirmationsTable
}
