import { z } from 'zod'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import { unsubscribe } from '../../services/subscribers/unsubscribe.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'
import { tokenParams } from './newsletter-schemas.ts'

const schema = { params: tokenParams, response: { 200: z.string() } }

/** RFC 8058: a mail provider's server posts here, without cookies, and is never redirected. */
export const oneClickRoutes: Routes = (app, context) => {
  forbidCaching(app)
  // Only the token matters, so any body is accepted: an odd encoding must not block an unsubscribe.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))

  app.post('/unsubscribe/:token', { schema }, async ({ params, ip }) => {
    await unsubscribe(context, params, { source: 'one_click', ipAddress: ip })
    return newsletterMessages.unsubscribed
  })
}
