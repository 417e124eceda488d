import type { Generated } from 'kysely'
import type { Time } from './columns.ts'

/** A request for approval. Only server/services/campaigns/approval/requests.ts writes it, and a restore. */
interface ApprovalsTable {
  id: Generated<number>
  /** Random. An approver's page names it, and a restore knows the request by it. */
  version: string
  campaign_id: number
  kind: 'send' | 'correction'
  /** `replaced`: a later request, or a send that needed none, took its place. */
  state: 'waiting' | 'approved' | 'rejected' | 'withdrawn' | 'replaced'
  /** The same for the same text, subject and lists, whenever they are to go. */
  fingerprint: string
  text_hash: string
  subject: string
  /** The names of all that the campaign would then go to, as JSON. */
  lists: string
  /** The options of the send or the correction, as JSON. */
  terms: string
  asked_by: string
  /** Who last changed its text. */
  edited_by: string
  asked_at: Time
  decided_by: string | null
  decided_at: Time | null
  /** Why it was rejected. */
  reason: string | null
  /** What is to be mailed, as JSON, for as long as it waits. */
  content: string | null
}

export interface ApprovalTables {
  approvals: ApprovalsTable
}
