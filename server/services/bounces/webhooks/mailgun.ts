import { z } from 'zod'
import { diagnose } from '../read/diagnosis.ts'
import type { Finding } from '../report.ts'
import { labelOfDrop, reportOf, type Translator, text } from './event.ts'

const eventSchema = z.object({
  event: text,
  severity: text,
  reason: text,
  recipient: text,
  'delivery-status': z.object({ code: text, 'enhanced-code': text, message: text, description: text }).nullish(),
  'user-variables': z.record(z.string(), z.unknown()).catch({}),
  message: z.object({ headers: z.object({ 'message-id': text }).nullish() }).nullish(),
})
const schema = z.object({ 'event-data': eventSchema })

export const translateMailgun: Translator = (json) => {
  const event = schema.safeParse(json).data?.['event-data']
  if (!event) return null
  const { code = '', 'enhanced-code': status = '', message = '', description = '' } = event['delivery-status'] ?? {}
  const words = message || description || event.reason
  const said = [code, status].filter((part) => !words.includes(part)).concat(words)
  const label = labelOf(event, said.join(' '))
  const ties = [...Object.values(event['user-variables']), event.message?.headers?.['message-id']].filter(Boolean)
  // A reader's wish holds even if the event names no mail.
  const namesNoMail = (label === 'unsubscribe' || label === 'complaint') && ties.length === 0
  const evidence = namesNoMail ? '' : JSON.stringify(ties)
  return reportOf({ label, address: event.recipient, said, evidence })
}

function labelOf({ event, severity, reason }: z.infer<typeof eventSchema>, said: string): Finding['kind'] | undefined {
  if (event === 'complained') return 'complaint'
  if (event === 'unsubscribed') return 'unsubscribe'
  if (event !== 'failed' || severity !== 'permanent') return undefined
  if (reason.startsWith('suppress-')) return labelOfDrop(reason)
  if (reason === 'espblock') return 'blocked'
  // "Permanent" is any 5xx, a full mailbox too, so only the server's words can make it hard. `old` ran out of time.
  return reason === 'old' ? 'soft' : diagnose([said], reason === 'hardfail' ? 'hard' : 'soft').kind
}
