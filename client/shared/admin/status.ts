import { z } from 'zod'
import { roleNames } from '../roles.ts'

const alertSchema = z.object({
  kind: z.string(),
  message: z.string(),
  count: z.number(),
  first_at: z.string(),
  last_at: z.string(),
})

const approvalStatus = z.object({
  /** While this is false, the back office shows nothing of approval. */
  is_used: z.boolean(),
  waiting: z.number(),
  /** Someone besides the caller may approve. */
  has_approver: z.boolean(),
})

/** What every tab may need to know about the installation. */
export const statusSchema = z.object({
  transport: z.enum(['relay', 'outbox', 'none']),
  time_zone: z.string(),
  /** Readers may choose the weekly digest, or some have it already. */
  has_digest: z.boolean(),
  /** The caller's, as it is now. */
  role: z.enum(roleNames),
  /** Empty for anyone but an admin. */
  alerts: z.array(alertSchema),
  approvals: approvalStatus,
})

export type Alert = z.infer<typeof alertSchema>
export type ApprovalStatus = z.infer<typeof approvalStatus>
export type Status = z.infer<typeof statusSchema>
