import { z } from 'zod'
import { webhookRelays } from '../relays.ts'

export const relayEventsSchema = z.object({
  /** Null if the relay in use has no webhook. */
  relay: z.enum(webhookRelays).nullable(),
  /** Whether the secret is set. */
  is_open: z.boolean(),
  /** To paste at the relay, with the secret in place of SECRET. */
  address: z.string().nullable(),
  last_event_at: z.string().nullable(),
  /** A link that Amazon SNS wants opened. It is the caller's text. */
  confirmation_url: z.string().nullable(),
})

export type RelayEvents = z.infer<typeof relayEventsSchema>
