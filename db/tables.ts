import type { Kysely, Selectable } from 'kysely'
import type { AdminTables } from './tables/admins.ts'
import type { ApprovalTables } from './tables/approvals.ts'
import type { ArchiveTables } from './tables/archive.ts'
import type { BounceTables } from './tables/bounces.ts'
import type { KevTables } from './tables/kev.ts'
import type { LeadTables } from './tables/leads.ts'
import type { MailTables } from './tables/mail.ts'
import type { PrivacyTables } from './tables/privacy.ts'
import type { SiteTables } from './tables/site.ts'
import type { SubmissionTables } from './tables/submissions.ts'
import type { SubscriberTables } from './tables/subscribers.ts'
import type { TrackingTables } from './tables/tracking.ts'
import type { UpkeepTables } from './tables/upkeep.ts'
import type { UploadTables } from './tables/uploads.ts'

export type Tables = TrackingTables &
  ApprovalTables &
  ArchiveTables &
  BounceTables &
  LeadTables &
  KevTables &
  PrivacyTables &
  UploadTables &
  SubmissionTables &
  AdminTables &
  MailTables &
  SiteTables &
  SubscriberTables &
  UpkeepTables
export type Db = Kysely<Tables>
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>
