import { z } from 'zod'
import type { Finding } from '../report.ts'
import { labelOfDrop, reportOf, type Translator, text } from './event.ts'

const schema = z.object({ event: text, email: text, reason: text, 'X-Mailin-custom': text })

const labels = new Map<string, Finding['kind']>([
  ['hard_bounce', 'hard'],
  ['invalid_email', 'hard'],
  ['soft_bounce', 'soft'],
  ['error', 'blocked'],
  ['spam', 'complaint'],
  ['complaint', 'complaint'],
  ['unsubscribed', 'unsubscribe'],
  ['unsubscribe', 'unsubscribe'],
])

export const translateBrevo: Translator = (json) => {
  const { data } = schema.safeParse(json)
  if (!data) return null
  const { event, email: address, reason, 'X-Mailin-custom': evidence } = data
  // To Brevo, "blocked" means that the address is on its own list.
  const label = event === 'blocked' ? labelOfDrop(reason) : labels.get(event)
  return reportOf({ label, address, said: [reason], evidence })
}
