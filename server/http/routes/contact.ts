import { z } from 'zod'
import { contactMessages, validateContact } from '../../../client/shared/contact.ts'
import { leadFromVisit } from '../../services/leads/from-visit.ts'
import { submitContact } from '../../services/submissions/submit.ts'
import { registerCsrf } from '../csrf.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'
import { visit } from './visit-schema.ts'

const tokenSchema = { response: { 200: z.object({ csrf_token: z.string() }) } }

// Only the types are checked here, so that a missing field gets the same words as in the browser.
const text = z.string().nullish()
const contactSchema = {
  body: z.object({
    email: text,
    message: text,
    agree: z.boolean().nullish(),
    csrf_token: z.string(),
    name: text,
    country: text,
    service: text,
    visit,
    website: text,
  }),
  response: {
    201: z.object({ success, message: z.string() }),
    400: z.object({ success: z.literal(false), error: z.string(), code: z.string(), errors: z.array(z.string()) }),
  },
}

export const contactRoutes: Routes = async (app, context) => {
  const csrfGuard = await registerCsrf(app, context)

  app.get('/api/csrf-token', { schema: tokenSchema }, async (_request, reply) => {
    reply.header('cache-control', 'no-store')
    return { csrf_token: reply.generateCsrf() }
  })

  app.post('/api/contact', { ...csrfGuard, schema: contactSchema }, async (request, reply) => {
    const { contact, problems } = validateContact(request.body)
    if (problems.length > 0) {
      const errors = problems.map(({ message }) => message)
      return reply.status(400).send({ success: false, error: errors.join(' '), code: 'invalid_input', errors })
    }
    await submitContact(context, contact, {
      ipAddress: request.ip,
      filledHoneypot: Boolean(request.body.website),
      lead: leadFromVisit(context.config, request.body.visit),
    })
    return reply.status(201).send({ success: true, message: contactMessages.sent })
  })
}
