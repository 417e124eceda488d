import { z } from 'zod'
import { roleNames } from '../roles.ts'
import { mailStatus } from './mail-status.ts'

const role = z.enum(roleNames)
/** Any text, so that the service can name the roles when it refuses one. */
export const typedRole = z.string().describe(`One of ${roleNames.join(', ')}`)

export const newAdminSchema = z.object({
  username: z.string(),
  email: z.string().optional(),
  password: z.string(),
  role: typedRole.optional(),
})

export const newTokenSchema = z.object({ name: z.string(), role: typedRole })

export const tokenRecordSchema = z.object({
  name: z.string(),
  role,
  created_by: z.string(),
  created_at: z.string(),
  last_used_at: z.string().nullable(),
})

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
  role,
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
export type NewToken = z.infer<typeof newTokenSchema>
export type TokenRecord = z.infer<typeof tokenRecordSchema>
export type SessionRecord = z.infer<typeof sessionSchema>
export type AccountState = z.infer<typeof accountSchema>
export type FactorOffer = z.infer<typeof factorOfferSchema>
export type AdminRecord = z.infer<typeof adminRecordSchema>
export type AuditPage = z.infer<typeof auditPageSchema>
export type Setting = z.infer<typeof settingSchema>
export type TestMail = z.infer<typeof testMailSchema>
