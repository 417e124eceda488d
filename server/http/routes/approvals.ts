import { z } from 'zod'
import { approvalPage, openedApproval } from '../../../client/shared/admin/approvals.ts'
import type { Admin } from '../../services/admins/admin.ts'
import { approve, reject, withdraw } from '../../services/approvals/decide.ts'
import { listApprovals, openApproval } from '../../services/approvals/read.ts'
import { needs } from '../guards.ts'
import { idParams as params } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const version = z.object({ version: z.string().optional() })
const opened = { 200: z.object({ success, approval: openedApproval }) }

const list = {
  config: needs('draft'),
  schema: {
    querystring: z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) }),
    response: { 200: approvalPage.extend({ success }) },
  },
}
const open = { config: needs('draft'), schema: { params, response: opened } }
const approval = { config: needs('approve'), schema: { params, body: version.nullish(), response: opened } }
const rejection = {
  config: needs('approve'),
  schema: { params, body: version.extend({ reason: z.string().default('') }).nullish(), response: opened },
}
const withdrawal = { ...approval, config: needs('draft') }

export const approvalRoutes: Routes = (app, context) => {
  const answer = async (admin: Admin, id: number): Promise<z.infer<(typeof opened)[200]>> => ({
    success: true,
    approval: await openApproval(context, admin, id),
  })

  app.get('/api/approvals', list, async ({ admin, query }) => ({
    success: true as const,
    ...(await listApprovals(context, admin, query.page)),
  }))

  app.get('/api/campaigns/:id/approval', open, ({ admin, params }) => answer(admin, params.id))

  app.post('/api/campaigns/:id/approve', approval, async ({ admin, params: { id }, body }) => {
    await approve(context, admin, { campaignId: id, version: body?.version })
    return answer(admin, id)
  })

  app.post('/api/campaigns/:id/reject', rejection, async ({ admin, params: { id }, body }) => {
    await reject(context, admin, { campaignId: id, version: body?.version }, body?.reason ?? '')
    return answer(admin, id)
  })

  app.post('/api/campaigns/:id/withdraw', withdrawal, async ({ admin, params: { id }, body }) => {
    await withdraw(context, admin, { campaignId: id, version: body?.version })
    return answer(admin, id)
  })
}
