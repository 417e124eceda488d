import { z } from 'zod'
import { mailPaths } from '../../../client/shared/paths.ts'
import { readWebCopyWithNotes } from '../../services/briefings/web-copy.ts'
import type { Routes } from '../routes.ts'
import { contentSecurityPolicy, personalPageHeaders } from '../security-headers.ts'
import { tokenParams } from './newsletter-schemas.ts'

const schema = { params: tokenParams, response: { 200: z.string() } }
const policy = contentSecurityPolicy({ 'script-src': "'none'", 'style-src': "'unsafe-inline'" })

export const webCopyRoutes: Routes = (app, context) => {
  app.get(mailPaths.view(':token'), { schema }, async ({ params }, reply) => {
    const html = await readWebCopyWithNotes(context, params.token)
    return reply
      .headers({ ...personalPageHeaders, 'content-security-policy': policy })
      .type('text/html; charset=utf-8')
      .send(html)
  })
}
