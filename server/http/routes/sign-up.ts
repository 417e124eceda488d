import { z } from 'zod'
import { chosenLists } from '../../../client/shared/lists.ts'
import { newsletterMessages, signUpSources } from '../../../client/shared/newsletter.ts'
import { leadFromVisit } from '../../services/leads/from-visit.ts'
import { confirmSubscription, resendConfirmation } from '../../services/subscribers/confirm.ts'
import { mailManageLink } from '../../services/subscribers/manage-link.ts'
import { toSubscription } from '../../services/subscribers/preferences.ts'
import { signUp } from '../../services/subscribers/sign-up.ts'
import { limitUnverifiedCalls } from '../flood-limit.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'
import {
  acknowledgement,
  chosenCadence,
  chosenPreferences,
  subscription,
  tokenParams,
  typedEmail,
} from './newsletter-schemas.ts'
import { visit } from './visit-schema.ts'

const subscribeSchema = {
  body: z.object({
    email: typedEmail,
    preferences: chosenPreferences.default({ general: true }),
    cadence: chosenCadence,
    source: z.enum(signUpSources).default('inline'),
    visit,
  }),
  response: { 200: acknowledgement.extend({ confirmation_required: z.boolean() }) },
}
const confirmSchema = {
  params: tokenParams,
  response: { 200: subscription.extend({ message: z.string(), token: z.string() }) },
}
const resendSchema = { params: tokenParams, response: { 202: acknowledgement } }
const manageLinkSchema = { body: z.object({ email: typedEmail }), response: { 202: acknowledgement } }

export const signUpRoutes: Routes = async (app, context) => {
  forbidCaching(app)
  await limitUnverifiedCalls(app, context)

  app.post('/api/newsletter/subscribe', { schema: subscribeSchema }, ({ body, ip }) =>
    signUp(context, {
      email: body.email,
      lists: chosenLists(body.preferences),
      cadence: body.cadence,
      source: body.source,
      ipAddress: ip,
      lead: leadFromVisit(context.config, body.visit),
    }),
  )

  app.post('/api/newsletter/confirm/:token', { schema: confirmSchema }, async ({ params, ip }) => {
    const subscriber = await confirmSubscription(context, params.token, ip)
    const { token } = subscriber
    return { success: true, message: newsletterMessages.subscribed, token, ...toSubscription(subscriber) } as const
  })

  app.post('/api/newsletter/confirm/:token/resend', { schema: resendSchema }, async ({ params, ip }, reply) => {
    await resendConfirmation(context, params.token, ip)
    return reply.status(202).send({ success: true, message: newsletterMessages.checkInbox })
  })

  app.post('/api/newsletter/manage-link', { schema: manageLinkSchema }, async ({ body, ip }, reply) => {
    await mailManageLink(context, body.email, ip)
    return reply.status(202).send({ success: true, message: newsletterMessages.linkMailed })
  })
}
