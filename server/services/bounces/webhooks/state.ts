import { z } from 'zod'
import type { RelayEvents } from '../../../../client/shared/admin/relay-events.ts'
import { hasWebhook, type WebhookRelay, webhookRelays } from '../../../../client/shared/relays.ts'
import { readMeta, writeMeta } from '../../../../db/meta.ts'
import type { Context } from '../../../context.ts'
import { oneLine } from '../../../one-line.ts'
import { transact } from '../../../transact.ts'
import { dismissAlert, raiseAlert } from '../../alerts.ts'

const metaKey = 'last_relay_event'
const confirmationAlert = 'sns_confirmation'

const lastCall = z.object({ relay: z.enum(webhookRelays), at: z.number(), confirmationUrl: z.string().nullable() })
const snsConfirmation = z.object({ Type: z.literal('SubscriptionConfirmation'), SubscribeURL: z.string().max(2000) })

/** Amazon SNS sends nothing until a link has been opened. That is left to an admin, so no caller can make us fetch. */
export function noteCall(context: Context, relay: WebhookRelay, json: unknown): Promise<void> {
  const link = relay === 'ses' ? snsConfirmation.safeParse(json).data?.SubscribeURL : undefined
  const confirmationUrl = link ? oneLine(link) : null
  const value = JSON.stringify({ relay, at: context.clock.now(), confirmationUrl } satisfies z.infer<typeof lastCall>)
  return transact(context, async (context) => {
    await writeMeta(context.db, metaKey, value)
    if (confirmationUrl) {
      await raiseAlert(context, confirmationAlert, `Amazon SNS sends no bounces until you open ${confirmationUrl}`)
    } else if (relay === 'ses') await dismissAlert(context, confirmationAlert)
  })
}

/** How the relay in use can reach the webhook, and whether it has. The secret is left out. */
export async function describeRelayEvents({ db, config }: Context): Promise<RelayEvents> {
  const { relayName, relayEventsSecret, baseUrl } = config
  const stored = await readMeta(db, metaKey)
  const last = stored ? lastCall.parse(JSON.parse(stored)) : null
  const relay = hasWebhook(relayName) ? relayName : last?.relay
  return {
    relay: relay ?? null,
    is_open: relayEventsSecret !== null,
    address: relay ? `${baseUrl.replace('//', '//cipher:SECRET@')}/api/relay-events/${relay}` : null,
    last_event_at: last && last.relay === relay ? new Date(last.at).toISOString() : null,
    confirmation_url: last?.confirmationUrl ?? null,
  }
}
