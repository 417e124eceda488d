import formbody from '@fastify/formbody'
import { mailPaths } from '../../../client/shared/paths.ts'
import { confirmSubscription, describeConfirmation } from '../../services/subscribers/confirm.ts'
import type { Routes } from '../routes.ts'
import { personalPageHeaders } from '../security-headers.ts'

/** Where the confirm page's button posts in a browser without JavaScript. The page then shows how things stand. */
export const confirmFormRoutes: Routes = async (app, context) => {
  await app.register(formbody)
  app.post<{ Params: { token: string } }>(mailPaths.confirm(':token'), async ({ params: { token }, ip }, reply) => {
    const confirmation = await describeConfirmation(context, token)
    if (confirmation?.state === 'open') await confirmSubscription(context, token, ip)
    return reply.headers(personalPageHeaders).redirect(mailPaths.confirm(encodeURIComponent(token)), 303)
  })
}
