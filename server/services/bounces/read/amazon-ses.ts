import { z } from 'zod'
import type { Report } from '../report.ts'
import { addressesIn } from './addresses.ts'
import { complaintsBy, isComplaint } from './complaint.ts'
import { diagnose } from './diagnosis.ts'

const recipient = z.object({
  emailAddress: z.string(),
  status: z.string().nullish(),
  diagnosticCode: z.string().nullish(),
})
const envelope = z.object({ Message: z.string() })
const notification = z.object({
  mail: z.looseObject({}),
  bounce: z
    .object({ bounceType: z.string(), bounceSubType: z.string().nullish(), bouncedRecipients: z.array(recipient) })
    .optional(),
  complaint: z
    .object({ complaintFeedbackType: z.string().nullish(), complainedRecipients: z.array(recipient) })
    .optional(),
})
type Notification = z.infer<typeof notification>

/** A notification of Amazon SES, which is JSON, bare or in the envelope of Amazon SNS. Null if the text is not one. */
export function readSesNotification(text: string): Report | null {
  if (!text.trimStart().startsWith('{')) return null
  // A mail server on the way breaks the one long line, and Sendmail marks the break with "!".
  const json = jsonOf(text.slice(0, text.lastIndexOf('}') + 1).replace(/!?\n ?/g, ''))
  const wrapped = envelope.safeParse(json).data
  const { data } = notification.safeParse(wrapped ? jsonOf(wrapped.Message) : json)
  return data ? { findings: findingsOf(data), evidence: JSON.stringify(data.mail) } : null
}

function findingsOf({ bounce, complaint }: Notification): Report['findings'] {
  if (complaint && isComplaint(complaint.complaintFeedbackType ?? '')) {
    return complaintsBy(complaint.complainedRecipients.flatMap(({ emailAddress }) => addressesIn(emailAddress)))
  }
  if (!bounce) return []
  const isPermanent = bounce.bounceType === 'Permanent'
  // SES passes a vacation reply on as a general, transient bounce that has no status.
  const mayBeVacation = bounce.bounceType === 'Transient' && bounce.bounceSubType === 'General'
  const failed = bounce.bouncedRecipients.filter(
    ({ status, diagnosticCode }) => !mayBeVacation || status || diagnosticCode,
  )
  return failed.map(({ emailAddress, status, diagnosticCode }) => {
    const { kind, reason } = diagnose([diagnosticCode ?? '', status ?? ''], 'hard')
    return { email: addressesIn(emailAddress).at(-1) ?? null, kind: isPermanent ? kind : 'soft', reason }
  })
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}
