import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

export type BounceKind =
  /** The address or its domain does not exist. */
  | 'hard'
  /** Any other failure at the reader's end, whatever its status code. */
  | 'soft'
  /** The sender or the mail was refused, which says nothing about the reader. */
  | 'blocked'
  /** The relay did not try, since the address is on its own suppression list. */
  | 'dropped'
  | 'complaint'
  /** The reader left by the relay's own link. */
  | 'unsubscribe'

/** The reports that have been acted on. It holds no address and no text, so an erasure has nothing to remove here. */
interface BouncesTable {
  mail_id: number
  kind: BounceKind
  at: Time
  /** The mail's `resends` when it left. */
  resend: Generated<number>
}

interface BounceMailboxesTable {
  /** The user, server and folder, so that a changed setting starts afresh. */
  name: string
  /** The server changes this when it renumbers the folder. */
  uid_validity: Generated<string>
  last_uid: Generated<number>
  /** Passes that have failed in a row. */
  failures: Generated<number>
}

export interface BounceTables {
  bounces: BouncesTable
  bounce_mailboxes: BounceMailboxesTable
}
