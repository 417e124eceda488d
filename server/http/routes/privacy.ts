import { z } from 'zod'
import { erased } from '../../../client/shared/admin/subscribers.ts'
import { privacyMessages } from '../../../client/shared/privacy.ts'
import { describePrivacyLink, downloadWithLink, eraseWithLink, mailPrivacyLink } from '../../services/privacy/link.ts'
import { personalData } from '../../services/privacy/personal-data.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'
import { acknowledgement, tokenParams, typedEmail } from './newsletter-schemas.ts'

const linkSchema = { body: z.object({ email: typedEmail }), response: { 202: acknowledgement } }
const pageSchema = { params: tokenParams, response: { 200: z.object({ email: z.string() }).nullable() } }
const downloadSchema = { params: tokenParams, response: { 200: personalData } }
const eraseSchema = { params: tokenParams, response: { 200: erased.extend({ success }) } }

export const privacyRoutes: Routes = (app, context) => {
  forbidCaching(app)

  app.post('/api/privacy/link', { schema: linkSchema }, async ({ body, ip }, reply) => {
    await mailPrivacyLink(context, body.email, ip)
    return reply.status(202).send({ success: true, message: privacyMessages.linkMailed })
  })

  app.get('/api/pages/privacy/:token', { schema: pageSchema }, ({ params }) =>
    describePrivacyLink(context, params.token),
  )

  const asLink = { exposeHeadRoute: false, config: { isLink: true } } as const
  app.get('/api/privacy/:token/data', { schema: downloadSchema, ...asLink }, async ({ params }, reply) => {
    const data = await downloadWithLink(context, params.token)
    return reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', 'attachment; filename="cipher-data.json"')
      .serializer((payload) => JSON.stringify(payload, null, 2))
      .send(data)
  })

  app.post('/api/privacy/:token/erase', { schema: eraseSchema }, async ({ params }) => ({
    success: true as const,
    ...(await eraseWithLink(context, params.token)),
  }))
}
