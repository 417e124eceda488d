import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

type Role = 'admin' | 'editor' | 'analyst' | 'sales'

interface AdminsTable {
  id: Generated<number>
  username: string
  email: string | null
  role: Generated<Role>
  password_hash: string
  /** Set while the second factor is on. */
  totp_secret: string | null
  /** Shown as a QR code, and not yet proven with a code. */
  totp_offered_secret: string | null
  /** The 30-second step of the last code accepted. No code up to it works again. */
  totp_used_step: Generated<number>
  created_at: Time
  last_login_at: Time | null
}

interface SessionsTable {
  id: Generated<number>
  token_hash: string
  admin_id: number
  ip_address: string
  user_agent: string
  created_at: Time
  seen_at: Time
}

interface RecoveryCodesTable {
  admin_id: number
  code_hash: string
}

interface LoginFailuresTable {
  counter: string
  /** Null for a name that nobody has. */
  admin_id: number | null
  failures: number
  expires_at: Time
}

interface ApiTokensTable {
  id: Generated<number>
  name: string
  role: Role
  token_hash: string
  created_by: string
  created_at: Time
  /** To the minute. */
  used_at: Time | null
}

export interface AdminTables {
  admins: AdminsTable
  api_tokens: ApiTokensTable
  sessions: SessionsTable
  recovery_codes: RecoveryCodesTable
  login_failures: LoginFailuresTable
}
