import { timingSafeEqual } from 'node:crypto'
import { z } from 'zod'
import { megabyte } from '../../../client/shared/limits.ts'
import { webhookRelays } from '../../../client/shared/relays.ts'
import { CipherError, causeOf } from '../../errors.ts'
import { takeRelayEvents } from '../../services/bounces/webhooks/take-events.ts'
import { sha256 } from '../../tokens.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'

const tryAgain = z.object({ success: z.literal(false), error: z.string(), code: z.literal('failed') })
const schema = {
  description: 'HTTP Basic, with any user and CIPHER_RELAY_EVENTS_SECRET as the password.',
  response: { ...doneResponse, 429: tryAgain, 503: tryAgain },
}

/** Whatever is authentic gets 200, since relays switch off a webhook that keeps refusing. */
export const relayEventRoutes: Routes = (app, context) => {
  forbidCaching(app)
  // Amazon SNS posts its JSON as text/plain.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body))

  app.addHook('onRequest', async ({ headers }, reply) => {
    if (showsSecret(headers.authorization, context.config.relayEventsSecret)) return
    // Amazon SNS sends its credentials only once it has been asked for them.
    reply.header('www-authenticate', 'Basic realm="relay-events"')
    throw new CipherError('unauthorised', 'This call needs the password in CIPHER_RELAY_EVENTS_SECRET.')
  })

  for (const relay of webhookRelays) {
    app.post(`/api/relay-events/${relay}`, { schema, bodyLimit: megabyte }, async ({ body }, reply) => {
      try {
        await takeRelayEvents(context, relay, String(body))
        return done
      } catch (error) {
        context.logger.error(`Cannot record the events of ${relay}: ${causeOf(error)}.`)
        // Brevo tries again only after a 429.
        reply.status(relay === 'brevo' ? 429 : 503)
        return { success: false, error: 'The events could not be recorded. Please try again.', code: 'failed' } as const
      }
    })
  }
}

function showsSecret(authorization: string | undefined, secret: string | null): boolean {
  const [, encoded = ''] = /^basic +(\S+)$/i.exec(authorization ?? '') ?? []
  const [, password] = /:(.*)/s.exec(Buffer.from(encoded, 'base64').toString()) ?? []
  if (secret === null || password === undefined) return false
  // Hashed, so that the time taken does not show the length either.
  return timingSafeEqual(Buffer.from(sha256(password)), Buffer.from(sha256(secret)))
}
