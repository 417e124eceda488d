import { z } from 'zod'
import { newTokenSchema, tokenRecordSchema } from '../../../client/shared/admin/settings.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { createToken, listTokens, revokeToken } from '../../services/admins/api-tokens.ts'
import { withProof } from '../../services/admins/proof.ts'
import { callerOf } from '../admin-cookies.ts'
import { needs } from '../guards.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse, success } from '../success.ts'
import { proofBody } from './access-schemas.ts'

const config = needs('manage_access')
const schemas = {
  list: { response: { 200: z.object({ tokens: z.array(tokenRecordSchema) }) } },
  create: {
    body: proofBody.extend(newTokenSchema.shape),
    response: { 200: z.object({ success, token: z.string().describe('It is never shown again') }) },
  },
  revoke: { params: z.object({ name: z.string() }), body: proofBody, response: doneResponse },
}

export const tokenRoutes: Routes = (app, context) => {
  app.get('/api/admin/tokens', { config, schema: schemas.list }, async () => ({ tokens: await listTokens(context) }))

  app.post('/api/admin/tokens', { config, schema: schemas.create }, async (request) => {
    const token = await withProof(context, callerOf(request), request.body.current_password, (context, account) =>
      createToken(context, actorOf(account), request.body),
    )
    return { ...done, token }
  })

  app.post('/api/admin/tokens/:name/revoke', { config, schema: schemas.revoke }, async (request) => {
    await withProof(context, callerOf(request), request.body.current_password, (context, account) =>
      revokeToken(context, actorOf(account), request.params.name),
    )
    return done
  })
}
