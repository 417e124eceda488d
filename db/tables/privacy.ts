import type { Time } from './columns.ts'

/** All that is left of an erased address. A row stays when its owner signs up again, for the sake of older backups. */
interface ErasuresTable {
  address_hash: string
  erased_at: Time
}

interface PrivacyLinksTable {
  token_hash: string
  subscriber_id: number
  expires_at: Time
}

export interface PrivacyTables {
  erasures: ErasuresTable
  privacy_links: PrivacyLinksTable
}
