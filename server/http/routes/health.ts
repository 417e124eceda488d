import { z } from 'zod'
import { isDatabaseHealthy } from '../../services/doctor/health.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'

const schema = {
  response: { 200: z.object({ status: z.literal('ok') }), 503: z.object({ status: z.literal('failing') }) },
}

export const healthRoutes: Routes = (app, context) => {
  forbidCaching(app)
  app.get('/healthz', { schema }, async (_request, reply) =>
    (await isDatabaseHealthy(context)) ? reply.send({ status: 'ok' }) : reply.status(503).send({ status: 'failing' }),
  )
}
