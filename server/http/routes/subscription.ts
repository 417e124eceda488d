import { z } from 'zod'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import { CipherError } from '../../errors.ts'
import { openWithToken, passLifetimeSeconds, requireAccess } from '../../services/subscribers/access.ts'
import { leavePrivateLists } from '../../services/subscribers/leave-private.ts'
import { readSubscription, savePreferences } from '../../services/subscribers/preferences.ts'
import { type Departure, unsubscribe } from '../../services/subscribers/unsubscribe.ts'
import { limitUnverifiedCalls } from '../flood-limit.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'
import {
  acknowledgement,
  chosenCadence,
  chosenPreferences,
  subscription,
  tokenParams,
  typedEmail,
} from './newsletter-schemas.ts'

const passCookie = 'cipher_subscriber'
const source = 'subscription_page'

const emailParams = z.object({ email: z.string() })
const departure = acknowledgement.extend({ email: z.string() })
const tokenSchema = {
  params: tokenParams,
  response: {
    200: z.object({ success, email: z.string(), status: z.string(), has_private: z.literal(true).optional() }),
  },
}
const readSchema = { params: emailParams, response: { 200: subscription } }
const saveSchema = {
  params: emailParams,
  body: z
    .object({ preferences: chosenPreferences.optional(), cadence: chosenCadence })
    .refine(({ preferences, cadence }) => preferences || cadence, 'Give preferences, a cadence or both.'),
  response: { 200: subscription.extend({ message: z.string() }) },
}
const leaveByTokenSchema = { params: tokenParams, response: { 200: departure } }
const leavePrivateSchema = { params: tokenParams, response: { 200: acknowledgement } }
const leaveByAddressSchema = { body: z.object({ email: typedEmail }), response: { 200: departure } }

export const subscriptionRoutes: Routes = async (app, context) => {
  forbidCaching(app)
  await limitUnverifiedCalls(app, context)

  app.get('/api/newsletter/token/:token', { schema: tokenSchema }, async ({ params }, reply) => {
    const { subscriber, pass, isPrivateMember } = await openWithToken(context, params.token)
    reply.setCookie(passCookie, pass, {
      path: '/api/newsletter',
      maxAge: passLifetimeSeconds,
      httpOnly: true,
      sameSite: 'strict',
      secure: context.config.isHttps,
    })
    return {
      success: true,
      email: subscriber.email,
      status: subscriber.status,
      has_private: isPrivateMember || undefined,
    } as const
  })

  app.get('/api/newsletter/preferences/:email', { schema: readSchema }, async ({ params, cookies }) => {
    const address = requireAccess(context, params.email, cookies[passCookie])
    return { success: true, ...(await readSubscription(context, address)) } as const
  })

  app.put('/api/newsletter/preferences/:email', { schema: saveSchema }, async ({ params, body, cookies, ip }) => {
    const address = requireAccess(context, params.email, cookies[passCookie])
    const changes = { ...body.preferences, cadence: body.cadence }
    const saved = await savePreferences(context, address, changes, { source, ipAddress: ip })
    return { success: true, message: newsletterMessages.preferencesSaved, ...saved } as const
  })

  app.post('/api/newsletter/unsubscribe/:token', { schema: leaveByTokenSchema }, async ({ params, ip }) =>
    unsubscribeAnswer(await unsubscribe(context, params, { source, ipAddress: ip })),
  )

  app.post('/api/newsletter/leave-private/:token', { schema: leavePrivateSchema }, async ({ params, ip }) => {
    await leavePrivateLists(context, params.token, { source, ipAddress: ip })
    return { success: true, message: newsletterMessages.leftPrivate } as const
  })

  app.post('/api/newsletter/unsubscribe', { schema: leaveByAddressSchema }, async ({ body, cookies, ip }) => {
    const address = requireAccess(context, body.email, cookies[passCookie])
    return unsubscribeAnswer(await unsubscribe(context, { address }, { source, ipAddress: ip }))
  })
}

function unsubscribeAnswer({ email, hadLeft }: Departure): z.infer<typeof departure> {
  if (hadLeft) throw new CipherError('conflict', newsletterMessages.alreadyUnsubscribed)
  return { success: true, message: newsletterMessages.unsubscribed, email }
}
