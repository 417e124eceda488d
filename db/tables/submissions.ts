import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

interface SubmissionRepliesTable {
  id: Generated<number>
  submission_id: number
  /** The visitor's copy, whose status is the reply's. */
  mail_id: number | null
  subject: string
  message: string
  username: string
  written_at: Time
}

/** Every mail that quotes or answers a submission, so that its text can be found and wiped. */
interface SubmissionMailsTable {
  mail_id: number
  /** Null from when the submission is deleted until the mail has been wiped. */
  submission_id: number | null
}

export interface SubmissionTables {
  submission_replies: SubmissionRepliesTable
  submission_mails: SubmissionMailsTable
}
