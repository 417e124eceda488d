import { z } from 'zod'
import { echoedField } from '../../../mail/relays.ts'
import type { Finding } from '../report.ts'
import { labelOfDrop, reportOf, type Translator, text } from './event.ts'

const schema = z.object({
  event: text,
  type: text,
  email: text,
  status: text,
  reason: text,
  'smtp-id': text,
  [echoedField]: text,
})

export const translateSendGrid: Translator = (json) => {
  const event = schema.safeParse(json).data
  if (!event) return null
  const { email: address, reason, status } = event
  const said = reason.includes(status) ? [reason] : [reason, `(${status})`]
  // A bounce that comes after the receiver took the mail may have neither.
  const evidence = `${event[echoedField]} ${event['smtp-id']}`.trim()
  return reportOf({ label: labelOf(event), address, said, evidence })
}

function labelOf({ event, type, reason }: z.infer<typeof schema>): Finding['kind'] | undefined {
  if (event === 'bounce') return type === 'bounce' || type === '' ? 'hard' : 'soft'
  if (event === 'dropped') return /smtpapi|spam content|quota/i.test(reason) ? 'blocked' : labelOfDrop(reason)
  if (event === 'spamreport') return 'complaint'
  return event === 'unsubscribe' || event === 'group_unsubscribe' ? 'unsubscribe' : undefined
}
