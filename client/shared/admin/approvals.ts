import { z } from 'zod'
import { campaignRecord, holds } from './campaigns.ts'

export const approvalRecord = z.object({
  campaign_id: z.number(),
  /** Give it with a decision, which is then refused if the request has changed. */
  version: z.string(),
  kind: z.enum(['send', 'correction']),
  state: z.enum(['waiting', 'approved', 'rejected', 'withdrawn', 'replaced']),
  subject: z.string(),
  lists: z.array(z.string()),
  asked_by: z.string(),
  asked_at: z.string(),
  edited_by: z.string(),
  decided_by: z.string().nullable(),
  decided_at: z.string().nullable(),
  reason: z.string().nullable(),
})

/** What approving would do now. */
export const approvalEffect = z.object({
  summary: z.string(),
  recipients: z.number(),
  /** When the mail would start, in words that name the zone. Null is at once. */
  starts: z.string().nullable(),
  publishes: z.boolean(),
  /** What a correction tells its readers. */
  note: z.string().nullable(),
  /** The checks that fail, and that the asker overrode. */
  overridden: holds,
  warnings: z.array(z.string()),
  /** Why it can no longer be done. */
  obstacles: z.array(z.string()),
  preview: z.string(),
})

export const openedApproval = approvalRecord.extend({
  list_titles: z.array(z.string()),
  campaign_status: campaignRecord.shape.status,
  /** Null once it no longer waits. */
  effect: approvalEffect.nullable(),
  /** Why the caller may not approve it. */
  cannot_approve: z.string().nullable(),
  can_withdraw: z.boolean(),
})

export const approvalPage = z.object({
  approvals: z.array(approvalRecord),
  total_count: z.number(),
  page_size: z.number(),
})

export type ApprovalRecord = z.infer<typeof approvalRecord>
export type ApprovalEffect = z.infer<typeof approvalEffect>
export type OpenedApproval = z.infer<typeof openedApproval>
export type ApprovalPage = z.infer<typeof approvalPage>
