import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

export type MetaKey =
  | 'secret'
  | 'server'
  | 'setup_link'
  | 'last_backup'
  | 'restored_at'
  | 'erasure_unfinished'
  | 'chat_paused_until'
  | 'last_relay_event'

/** Single values that need no table of their own. db/meta.ts reads and writes them. */
interface MetaTable {
  key: MetaKey
  value: string
}

interface QuotaUsesTable {
  quota: string
  key: string
  expires_at: Time
}

interface AlertsTable {
  kind: string
  message: string
  count: number
  first_at: Time
  last_at: Time
}

interface AuditLogTable {
  id: Generated<number>
  actor: string
  action: string
  /** JSON. */
  detail: string
  at: Time
}

export interface UpkeepTables {
  meta: MetaTable
  quota_uses: QuotaUsesTable
  alerts: AlertsTable
  audit_log: AuditLogTable
}
