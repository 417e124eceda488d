import { z } from 'zod'
import { briefingKinds } from '../briefing.ts'
import { checkNames } from '../campaign.ts'

const count = z.number()
const progress = { recipients: count, waiting: count, sent: count, failed: count, unknown: count, skipped: count }
const undelivered = z.array(z.object({ email: z.string(), status: z.string(), reason: z.string().nullable() }))
const transport = z.enum(['relay', 'outbox'])

export const campaignRecord = z.object({
  id: z.number(),
  name: z.string(),
  subject: z.string(),
  briefing_kind: z.enum(briefingKinds).nullable(),
  status: z.enum(['draft', 'scheduled', 'sending', 'paused', 'sent', 'cancelled']),
  reason: z.string().nullable(),
  lists: z.array(z.string()),
  transport,
  scheduled_at: z.string().nullable(),
  sent_date: z.string().nullable(),
  created_at: z.string(),
})

export const campaignStats = z.object({
  campaign: campaignRecord,
  statistics: z.object({
    ...progress,
    delivered: count,
    bounced: count,
    unsubscribed: count,
    unique_views: count,
    unique_clicks: count,
  }),
  links: z.array(z.object({ url: z.string(), clicks: count, automated: count })),
  /** Null for a post. */
  archive: z
    .object({ state: z.enum(['unpublished', 'waiting', 'published', 'withdrawn']), url: z.string().nullable() })
    .nullable(),
  undelivered,
  /** Those whom its bounces suppressed, and those who were called dead in numbers too great to believe. */
  dead_addresses: z.object({ suppressed: count, doubted: count }),
  /** Its mail is marked above TLP:CLEAR, so it is not tracked and cannot be published. */
  is_restricted: z.boolean(),
  /** Why its mail is not leaving just now. */
  obstacle: z.string().nullable(),
  /** It, or a change of it, waits for approval. Or it was asked for and never approved. */
  approval: z.enum(['waiting', 'refused']).nullable(),
})

export const listSizes = z.record(z.string(), count)

export const holds = z.array(
  z.object({
    check: z.enum(checkNames),
    reason: z.string(),
    can_remember: z.boolean().optional(),
    may_correct: z.number().optional(),
  }),
)

/** What a send would do, for the one question that is asked before it. */
export const sendReview = z.object({
  /** `blocked` means that no override lets it go. */
  action: z.enum(['create', 'add_lists', 'update', 'resume', 'nothing', 'blocked']),
  subject: z.string(),
  recipients: count,
  /** Every list that the campaign would then go to. */
  lists: z.array(z.string()),
  /** The text differs from what its campaign has. */
  is_edited: z.boolean(),
  /** How many have had an earlier text. */
  had_earlier: count,
  /** An admin must resume its campaign, so only the content changes. */
  stays_paused: z.boolean(),
  /** The send would only ask for approval. */
  needs_approval: z.boolean(),
  /** Its page in the archive after the send. Null for a post. */
  page: z.enum(['none', 'publishes', 'published', 'waiting', 'withdrawn']).nullable(),
  holds,
  warnings: z.array(z.string()),
  /** When it would start, in words that name the zone. Null is at once. */
  starts: z.string().nullable(),
  /** The campaign that already has this content. */
  campaign: campaignRecord.nullable(),
  transport: z.enum(['relay', 'outbox', 'none']),
})

export const sendResult = z.object({
  success: z.literal(true),
  campaign_id: z.number(),
  already_sent: z.boolean(),
  /** The text or subject of an earlier campaign was replaced. */
  updated: z.boolean(),
  ...campaignRecord.pick({ status: true, transport: true, scheduled_at: true }).shape,
  statistics: campaignStats.shape.statistics,
  warnings: z.array(z.string()),
})

/** It is a success only if every address's mail was taken. */
export const testResult = z.object({
  success: z.boolean(),
  error: z.string().optional(),
  transport,
  statistics: z.object(progress),
  undelivered,
})

export const mailPreview = z.object({
  success: z.literal(true),
  html_content: z.string(),
  subject: z.string(),
  from: z.string(),
})

export type CampaignStats = z.infer<typeof campaignStats>
export type DeadAddresses = CampaignStats['dead_addresses']
export type ListSizes = z.infer<typeof listSizes>
export type SendReview = z.infer<typeof sendReview>
export type SendResult = z.infer<typeof sendResult>
export type TestResult = z.infer<typeof testResult>
export type MailPreview = z.infer<typeof mailPreview>
