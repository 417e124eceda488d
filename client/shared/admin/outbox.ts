import { z } from 'zod'

const outboxEntry = z.object({
  id: z.number(),
  kind: z.enum(['campaign', 'confirmation', 'link', 'test', 'enquiry', 'reply', 'notice']),
  recipient: z.string(),
  subject: z.string(),
  written_at: z.string(),
})
export type OutboxEntry = z.output<typeof outboxEntry>

export const outboxPage = z.object({
  messages: z.array(outboxEntry),
  total_count: z.number(),
  page_size: z.number(),
  folder: z.string(),
})
export type OutboxPage = z.output<typeof outboxPage>

export const outboxMessage = outboxEntry.extend({
  from: z.string(),
  file: z.string(),
  text: z.string(),
  html: z.string(),
})
export type OutboxMessage = z.output<typeof outboxMessage>
