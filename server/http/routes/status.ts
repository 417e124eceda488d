import { z } from 'zod'
import { statusSchema } from '../../../client/shared/admin/status.ts'
import { may } from '../../../client/shared/roles.ts'
import { dismissAlert, listAlerts } from '../../services/alerts.ts'
import { approvalStatus } from '../../services/approvals/read.ts'
import { isDigestInUse } from '../../services/subscribers/cadence.ts'
import { needs } from '../guards.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'

const dismissSchema = {
  params: z.object({ kind: z.string() }),
  response: doneResponse,
}

export const statusRoutes: Routes = (app, context) => {
  const { transport, timeZone } = context.config

  app.get(
    '/api/admin/status',
    { config: needs('enter'), schema: { response: { 200: statusSchema } } },
    async ({ admin }) => ({
      transport,
      time_zone: timeZone,
      has_digest: await isDigestInUse(context),
      role: admin.role,
      // An alert may name a reader or an enquirer.
      alerts: may(admin, 'administer') ? await listAlerts(context) : [],
      approvals: await approvalStatus(context, admin),
    }),
  )

  app.delete('/api/admin/alerts/:kind', { schema: dismissSchema }, async ({ params }) => {
    await dismissAlert(context, params.kind)
    return done
  })
}
