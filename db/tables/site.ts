import type { Generated } from 'kysely'
import type { Flag, Time } from './columns.ts'

export type SubmissionStatus = 'new' | 'read' | 'replied' | 'archived'

interface SubmissionsTable {
  id: Generated<number>
  name: string | null
  email: string
  country: string | null
  message: string
  agree: Flag
  ip_address: string | null
  status: Generated<SubmissionStatus>
  is_demo: Generated<Flag>
  submitted_at: Time
}

export interface SiteTables {
  submissions: SubmissionsTable
}
