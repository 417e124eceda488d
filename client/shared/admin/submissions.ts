import { z } from 'zod'
import { lead } from './leads.ts'
import { sortColumns, submissionLimits, submissionStatuses } from './submission-rules.ts'

/** A form sends a filter that is not in use as an empty value. */
function unlessEmpty<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess((value) => (value === '' ? undefined : value), schema)
}

function oneOf<const Names extends readonly string[]>(names: Names): z.ZodEnum<z.util.ToEnum<Names[number]>> {
  return z.enum(names, `It must be one of ${names.join(', ')}.`)
}

function textUpTo(length: number): z.ZodString {
  return z.string('It must be text.').max(length, `It must be at most ${length} characters.`)
}

function wholeNumberUpTo(max: number): z.ZodCoercedNumber {
  const rule = `It must be a whole number from 1 to ${max}.`
  return z.coerce.number(rule).int(rule).min(1, rule).max(max, rule)
}

const calendarDay = unlessEmpty(z.iso.date('It must be a date, as YYYY-MM-DD.').optional())

export const submissionFilter = z.object({
  search: textUpTo(submissionLimits.searchLength).optional(),
  status: unlessEmpty(oneOf(['all', ...submissionStatuses]).default('all')),
  date_from: calendarDay,
  date_to: calendarDay,
  sort_by: unlessEmpty(oneOf(sortColumns).default('submitted_at')),
  sort_order: unlessEmpty(oneOf(['asc', 'desc']).default('desc')),
})
export type SubmissionFilter = z.output<typeof submissionFilter>

export const submissionQuery = submissionFilter.extend({
  page: unlessEmpty(wholeNumberUpTo(1_000_000_000).default(1)),
  limit: unlessEmpty(wholeNumberUpTo(submissionLimits.maxPageSize).default(submissionLimits.pageSize)),
})
export type SubmissionQuery = z.output<typeof submissionQuery>

export const submissionChange = z
  .object({
    status: oneOf(submissionStatuses).optional(),
    admin_notes: textUpTo(submissionLimits.notesLength).nullish(),
    /** The notes that `admin_notes` was made from. If others have been saved since, the change is refused. */
    previous_notes: textUpTo(submissionLimits.notesLength).nullish(),
  })
  .refine(
    ({ status, admin_notes }) => status !== undefined || admin_notes !== undefined,
    'It must hold a status, admin_notes or both.',
  )
export type SubmissionChange = z.output<typeof submissionChange>

const notBlank = 'It must not be blank.'
export const replyDraft = z.object({
  subject: textUpTo(submissionLimits.subjectLength)
    .overwrite((subject) => subject.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim())
    .min(1, notBlank),
  message: textUpTo(submissionLimits.replyLength)
    .overwrite((message) =>
      message
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]/gu, '')
        .trim(),
    )
    .min(1, notBlank),
})
export type ReplyDraft = z.output<typeof replyDraft>

const reply = z.object({
  id: z.number(),
  subject: z.string(),
  message: z.string(),
  username: z.string(),
  written_at: z.string(),
  /** `outbox` is a reply that was written to a file, and reached nobody. */
  status: z.enum(['waiting', 'sent', 'outbox', 'failed', 'unknown']),
  /** The relay's last answer, or why there was none. */
  detail: z.string().nullable(),
})
export type Reply = z.output<typeof reply>

export const submission = z.object({
  id: z.number(),
  name: z.string().nullable(),
  email: z.string(),
  country: z.string().nullable(),
  message: z.string(),
  status: z.enum(submissionStatuses),
  submitted_at: z.string(),
  replied_at: z.string().nullable(),
  replied_by_username: z.string().nullable(),
  admin_notes: z.string().nullable(),
  ip_address: z.string().nullable(),
  agree: z.boolean(),
  /** A service's slug. */
  service: z.string().nullable(),
  lead: lead.nullable(),
  replies: z.array(reply),
})
export type Submission = z.output<typeof submission>

export const submissionPage = z.object({
  submissions: z.array(submission),
  total_count: z.number(),
  has_more: z.boolean(),
  /** Under the search and the dates, whichever status is chosen. */
  status_counts: z.record(z.enum(submissionStatuses), z.number()),
})
export type SubmissionPage = z.output<typeof submissionPage>

export const replyOutcome = z.object({
  submission,
  /** The same reply had just been taken, and is not sent again. */
  already_sent: z.boolean(),
})
export type ReplyOutcome = z.output<typeof replyOutcome>

export const deletion = z.object({
  /** Replies that had not left yet. They are still sent. */
  replies_waiting: z.number(),
})
export type Deletion = z.output<typeof deletion>
