import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { countOpen, followLink, type Hit } from '../../services/tracking/hits.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'

const transparentGif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')

const openSchema = { params: z.object({ token: z.string() }) }
const clickSchema = { params: z.object({ token: z.string(), link: z.coerce.number().int() }) }

export const trackingRoutes: Routes = (app, context) => {
  forbidCaching(app)

  app.get('/o/:token', { schema: openSchema }, async (request, reply) => {
    await countOpen(context, toHit(request, request.params.token))
    return reply.type('image/gif').header('cross-origin-resource-policy', 'cross-origin').send(transparentGif)
  })

  app.get('/c/:token/:link', { schema: clickSchema }, async (request, reply) => {
    const destination = await followLink(context, toHit(request, request.params.token), request.params.link)
    return reply.header('referrer-policy', 'no-referrer').header('x-robots-tag', 'noindex').redirect(destination)
  })
}

function toHit({ method, headers }: FastifyRequest, token: string): Hit {
  return { token, method, userAgent: headers['user-agent'] }
}
