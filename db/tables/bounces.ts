import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

/** Hard means that the address or its domain does not exist. Any other failure is soft, whatever its status code. */
export type BounceKind = 'hard' | 'soft' | 'complaint'

/** The reports that have been acted on. It holds no address and no text, so an erasure has nothing to remove here. */
interface BouncesTable {
  mail_id: number
  kind: BounceKind
  at: Time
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
