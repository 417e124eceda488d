import { z } from 'zod'
import { readServedPicture } from '../../services/pictures.ts'
import type { Routes } from '../routes.ts'

const schema = { params: z.object({ name: z.string() }) }

export const pictureRoutes: Routes = (app, context) => {
  app.get('/pictures/:name', { schema }, async ({ params }, reply) => {
    const { type, content } = await readServedPicture(context, params.name)
    return reply
      .type(type)
      .header('cache-control', 'public, max-age=31536000, immutable')
      .header('x-robots-tag', 'noindex')
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(content)
  })
}
