import rateLimit from '@fastify/rate-limit'
import { z } from 'zod'
import { hour } from '../../../client/shared/durations.ts'
import { networkOf } from '../../network.ts'
import { countEvent, eventNames } from '../../services/analytics/events.ts'
import type { Routes } from '../routes.ts'

const eventSchema = { body: z.object({ name: z.enum(eventNames) }), response: { 204: z.undefined() } }

export const analyticsRoutes: Routes = async (app, context) => {
  // In memory, so that a flood costs no writes and no visitor's address is stored.
  await app.register(rateLimit, { max: 30, timeWindow: hour, keyGenerator: (request) => networkOf(request.ip) })

  app.post('/api/analytics/events', { schema: eventSchema }, async (request, reply) => {
    await countEvent(context, request.body.name)
    return reply.status(204).send()
  })
}
