import { z } from 'zod'
import { insights } from '../../../client/shared/admin/insights.ts'
import { readInsights } from '../../services/analytics/insights.ts'
import type { Routes } from '../routes.ts'
import { success } from '../success.ts'

const rule = 'It must be a whole number from 1 to 366.'
const schema = {
  querystring: z.object({ days: z.coerce.number(rule).int(rule).min(1, rule).max(366, rule).default(30) }),
  response: { 200: insights.extend({ success }) },
}

export const insightRoutes: Routes = (app, context) => {
  app.get('/api/admin/insights', { schema }, async ({ query }) => ({
    success: true as const,
    ...(await readInsights(context, query.days)),
  }))
}
