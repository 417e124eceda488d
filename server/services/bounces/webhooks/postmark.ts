import { z } from 'zod'
import type { Finding } from '../report.ts'
import { reportOf, type Translator, text } from './event.ts'

const schema = z.object({
  RecordType: text,
  Type: text,
  Email: text,
  Recipient: text,
  Details: text,
  SuppressSending: z.boolean().catch(false),
  SuppressionReason: text,
  Metadata: z.record(z.string(), z.unknown()).catch({}),
})

/** The types that are not here, such as Transient and AutoResponder, are no failure. */
const bounceLabels = new Map<string, Finding['kind']>([
  ['HardBounce', 'hard'],
  ['BadEmailAddress', 'hard'],
  ['SoftBounce', 'soft'],
  ['DnsError', 'soft'],
  ['Blocked', 'blocked'],
  ['DMARCPolicy', 'blocked'],
  ['VirusNotification', 'blocked'],
  // A filter's verdict, and not the reader's.
  ['SpamNotification', 'blocked'],
  ['SpamComplaint', 'complaint'],
  ['Unsubscribe', 'unsubscribe'],
  ['ManuallyDeactivated', 'dropped'],
])

export const translatePostmark: Translator = (json) => {
  const event = schema.safeParse(json).data
  if (!event) return null
  const label = labelOf(event)
  // Postmark echoes our header on every bounce, so one without it is about some other program's mail.
  const namesNoMail = label === 'unsubscribe' && Object.keys(event.Metadata).length === 0
  const evidence = namesNoMail ? '' : JSON.stringify(event.Metadata)
  return reportOf({ label, address: event.Email || event.Recipient, said: [event.Details || event.Type], evidence })
}

function labelOf({
  RecordType,
  Type,
  Details,
  SuppressSending,
  SuppressionReason,
}: z.infer<typeof schema>): Finding['kind'] | undefined {
  if (RecordType === 'SpamComplaint') return 'complaint'
  // The other reasons are a bounce and a complaint, which have events of their own.
  if (RecordType === 'SubscriptionChange' && SuppressSending && SuppressionReason === 'ManualSuppression')
    return 'unsubscribe'
  if (RecordType !== 'Bounce') return undefined
  if (Type === 'SMTPApiError') return /inactive/i.test(Details) ? 'dropped' : 'blocked'
  return bounceLabels.get(Type)
}
