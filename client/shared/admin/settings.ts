import { z } from 'zod'
import { mailStatus } from './mail-status.ts'

export const newAdminSchema = z.object({ username: z.string(), email: z.string().optional(), password: z.string() })

const sessionSchema = z.object({
  id: z.number(),
  ip_address: z.string(),
  user_agent: z.string(),
  is_current: z.boolean(),
  created_at: z.string(),
  seen_at: z.string(),
})

export const accountSchema = z.object({
  has_second_factor: z.boolean(),
  recovery_codes_left: z.number(),
  sessions: z.array(sessionSchema),
})

export const factorOfferSchema = z.object({ secret: z.string(), qr_code: z.string() })

export const adminRecordSchema = z.object({
  username: z.string(),
  email: z.string().nullable(),
  has_second_factor: z.boolean(),
  /** Whether there is any lock to lift. Each covers only the place where the wrong guesses were made. */
  is_locked: z.boolean(),
  locks: z.object({ new_browsers: z.boolean(), known_browsers: z.number(), password_prompts: z.boolean() }),
  created_at: z.string(),
  last_login_at: z.string().nullable(),
})

export const auditPageSchema = z.object({
  entries: z.array(
    z.object({
      id: z.number(),
      actor: z.string(),
      action: z.string(),
      detail: z.record(z.string(), z.unknown()),
      at: z.string(),
    }),
  ),
  total_count: z.number(),
  page_size: z.number(),
})

export const settingSchema = z.object({ name: z.string(), value: z.string().nullable(), purpose: z.string() })

export const testMailSchema = z.object({
  status: mailStatus,
  /** Why it has not gone, if that is known. */
  problem: z.string().nullable(),
})

export type NewAdmin = z.infer<typeof newAdminSchema>
export type SessionRecord = z.infer<typeof sessionSchema>
export type AccountState = z.infer<typeof accountSchema>
export type FactorOffer = z.infer<typeof factorOfferSchema>
export type AdminRecord = z.infer<typeof adminRecordSchema>
export type AuditPage = z.infer<typeof auditPageSchema>
export type Setting = z.infer<typeof settingSchema>
export type TestMail = z.infer<typeof testMailSchema>
