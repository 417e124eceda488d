import { z } from 'zod'
import { cadences } from '../cadence.ts'
import { longestSearch, subscriberStatuses, verdicts } from '../subscribers.ts'
import { lead } from './leads.ts'
import { mailStatus } from './mail-status.ts'

const status = z.enum(subscriberStatuses)
const lists = z.array(z.string())

export const subscriberFilter = z.object({
  search: z.string().max(longestSearch).optional(),
  status: status.optional(),
  list: z.string().optional(),
})
export type SubscriberFilter = z.infer<typeof subscriberFilter>

export const subscriberRecord = z.object({
  id: z.number(),
  email: z.string(),
  status,
  lists,
  cadence: z.enum(cadences),
  source: z.string(),
  created_at: z.string(),
  confirmed_at: z.string().nullable(),
})
export type SubscriberRecord = z.infer<typeof subscriberRecord>

export const subscriberPage = z.object({
  subscribers: z.array(subscriberRecord),
  total_count: z.number(),
  has_more: z.boolean(),
  /** Under the other filters, whichever status is chosen. */
  status_counts: z.record(status, z.number()),
})
export type SubscriberPage = z.infer<typeof subscriberPage>

export const consentRecord = z.object({
  event: z.string(),
  lists,
  source: z.string(),
  /** The admin who did it, if it was not the subscriber. */
  actor: z.string().nullable(),
  ip_address: z.string().nullable(),
  wording: z.string().nullable(),
  at: z.string(),
})
export type ConsentRecord = z.infer<typeof consentRecord>

export const mailRecord = z.object({
  id: z.number(),
  kind: z.string(),
  subject: z.string(),
  is_restricted: z.literal(true).optional(),
  status: mailStatus,
  detail: z.string().nullable(),
  at: z.string(),
  events: z.array(z.object({ kind: z.string(), at: z.string() })),
  clicks: z.array(z.object({ url: z.string(), is_automated: z.boolean(), at: z.string() })),
})
export type MailRecord = z.infer<typeof mailRecord>

export const subscriberDetail = subscriberRecord.extend({
  lead: lead.nullable(),
  /** Oldest first. */
  consent: z.array(consentRecord),
  /** Newest first. */
  mail: z.array(mailRecord),
  has_older_mail: z.boolean(),
  /** Why mail stopped, when a bounce or a complaint is the cause. */
  suppression: z.object({ reason: z.string(), at: z.string(), can_undo: z.boolean() }).nullable(),
})
export type SubscriberDetail = z.infer<typeof subscriberDetail>

export const listsChange = z.object({
  lists,
  /** The lists that the admin was shown. */
  previous_lists: lists.optional(),
  /** How they agreed. It is required if they gain a private list. */
  consent: z.string().optional(),
})
export type ListsChange = z.infer<typeof listsChange>

export const newSubscription = z.object({
  email: z.string(),
  lists,
  /** How they agreed, in the admin's words. */
  consent: z.string(),
})
export type NewSubscription = z.infer<typeof newSubscription>

export const addition = z.object({
  id: z.number(),
  email: z.string(),
  added: lists,
  existing: lists,
  /** They had left these, and rejoin only by confirming. */
  invited: lists,
  /** A confirmation was queued now. None is while an earlier one is still open. */
  is_mailed: z.boolean(),
})
export type Addition = z.infer<typeof addition>

export const erased = z.object({ subscription: z.boolean(), submissions: z.number() })
export type Erased = z.infer<typeof erased>

const importedRow = z.object({
  line: z.number(),
  /** For an invalid row, whatever stood in its place. */
  email: z.string(),
  verdict: z.enum(verdicts),
  reason: z.string().nullable(),
})
export type ImportedRow = z.infer<typeof importedRow>

export const importReport = z.object({
  added: z.number(),
  existing: z.number(),
  kept_out: z.number(),
  invalid: z.number(),
  /** The first rows of each verdict, in the file's order. */
  rows: z.array(importedRow),
  /** What had to be assumed about the file. */
  warnings: z.array(z.string()),
  /** The file's columns of which nothing is stored. */
  ignored_columns: z.array(z.string()),
  dry_run: z.boolean(),
})
export type ImportReport = z.infer<typeof importReport>
