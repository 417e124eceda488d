import { z } from 'zod'
import { jsonOf } from '../../../json.ts'
import type { Finding, Report } from '../report.ts'
import { addressesIn } from './addresses.ts'
import { complaintsBy, isComplaint } from './complaint.ts'
import { diagnoseLabelled } from './diagnosis.ts'

const recipient = z.object({
  emailAddress: z.string(),
  status: z.string().nullish(),
  diagnosticCode: z.string().nullish(),
})
const envelope = z.object({ Message: z.string() })
const notification = z.object({
  mail: z.looseObject({ destination: z.array(z.string()).nullish() }),
  reject: z.object({ reason: z.string().nullish() }).nullish(),
  subscription: z.object({ newTopicPreferences: z.object({ unsubscribeAll: z.boolean() }).nullish() }).nullish(),
  bounce: z
    .object({ bounceType: z.string(), bounceSubType: z.string().nullish(), bouncedRecipients: z.array(recipient) })
    .nullish(),
  complaint: z
    .object({ complaintFeedbackType: z.string().nullish(), complainedRecipients: z.array(recipient) })
    .nullish(),
})
type Notification = z.infer<typeof notification>

/** The subtypes that say more than "permanent" or "transient". */
const labels = new Map<string, Finding['kind']>([
  ['Suppressed', 'dropped'],
  ['OnAccountSuppressionList', 'dropped'],
  ['UnsubscribedRecipient', 'unsubscribe'],
  ['MessageTooLarge', 'blocked'],
  ['ContentRejected', 'blocked'],
  ['AttachmentRejected', 'blocked'],
])

/** A notification of Amazon SES, which is JSON, bare or in the envelope of Amazon SNS. Null if the text is not one. */
export function readSesNotification(text: string): Report | null {
  if (!text.trimStart().startsWith('{')) return null
  // A mail server on the way breaks the one long line, and Sendmail marks the break with "!".
  return translateSesNotification(jsonOf(text.slice(0, text.lastIndexOf('}') + 1).replace(/!?\n ?/g, '')))
}

/** The same for JSON that has been parsed. */
export function translateSesNotification(json: unknown): Report | null {
  const wrapped = envelope.safeParse(json).data
  const { data } = notification.safeParse(wrapped ? jsonOf(wrapped.Message) : json)
  if (!data) return null
  // The original headers are there only if the topic was set to include them.
  const { headers, commonHeaders } = data.mail
  return { findings: findingsOf(data), evidence: headers || commonHeaders ? JSON.stringify(data.mail) : '' }
}

function findingsOf({ mail, bounce, complaint, reject, subscription }: Notification): Report['findings'] {
  if (complaint && isComplaint(complaint.complaintFeedbackType ?? '')) {
    return complaintsBy(complaint.complainedRecipients.flatMap(({ emailAddress }) => addressesIn(emailAddress)))
  }
  const [email = null] = addressesIn(mail.destination?.[0])
  if (reject) return [{ email, ...diagnoseLabelled('blocked', ['Amazon SES rejected it:', reject.reason]) }]
  if (subscription?.newTopicPreferences?.unsubscribeAll) return [{ email, kind: 'unsubscribe', reason: 'Unsubscribed' }]
  if (!bounce) return []

  const { bounceType, bounceSubType, bouncedRecipients } = bounce
  // SES passes a vacation reply on as a general, transient bounce that has no status.
  const mayBeVacation = bounceType === 'Transient' && bounceSubType === 'General'
  const failed = bouncedRecipients.filter(({ status, diagnosticCode }) => !mayBeVacation || status || diagnosticCode)
  const label = labels.get(bounceSubType ?? '') ?? (bounceType === 'Permanent' ? 'hard' : 'soft')
  return failed.map(({ emailAddress, status, diagnosticCode }) => ({
    email: addressesIn(emailAddress).at(-1) ?? null,
    ...diagnoseLabelled(label, [diagnosticCode, status && !diagnosticCode?.includes(status) ? `(${status})` : null]),
  }))
}
