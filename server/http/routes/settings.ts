import { z } from 'zod'
import { auditPageSchema, settingSchema, testMailSchema } from '../../../client/shared/admin/settings.ts'
import { actorOf } from '../../services/admins/admin.ts'
import { readAuditLog } from '../../services/audit.ts'
import { followTestMail, sendTestMail } from '../../services/doctor/test-mail.ts'
import { settingsInForce } from '../../settings/in-force.ts'
import { idParams } from '../id-params.ts'
import type { Routes } from '../routes.ts'

const schemas = {
  settings: { response: { 200: z.object({ settings: z.array(settingSchema) }) } },
  audit: {
    querystring: z.object({
      page: z.coerce.number().int().min(1).max(1_000_000).default(1),
      search: z.string().trim().default(''),
    }),
    response: { 200: auditPageSchema },
  },
  sendTest: { body: z.object({ email: z.string().trim() }), response: { 200: z.object({ id: z.number() }) } },
  followTest: { params: idParams, response: { 200: testMailSchema } },
}

export const settingRoutes: Routes = (app, context) => {
  app.get('/api/admin/settings', { schema: schemas.settings }, () => ({ settings: settingsInForce(context.config) }))

  app.get('/api/admin/audit-log', { schema: schemas.audit }, ({ query }) =>
    readAuditLog(context, query.page, query.search),
  )

  app.post('/api/admin/test-mail', { schema: schemas.sendTest }, async ({ admin, body }) => ({
    id: await sendTestMail(context, actorOf(admin), body.email),
  }))

  app.get('/api/admin/test-mail/:id', { schema: schemas.followTest }, ({ params }) =>
    followTestMail(context, params.id),
  )
}
