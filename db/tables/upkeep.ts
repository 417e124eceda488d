import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

interface MetaTable {
  key: string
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
