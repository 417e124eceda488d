import { z } from 'zod'
import { postSummary, wholePost } from '../../../client/shared/admin/posts.ts'
import { listNames } from '../../../client/shared/lists.ts'
import type { Routes } from '../routes.ts'
import { pageSource } from './page-source.ts'

const confirmation = z.object({
  state: z.enum(['open', 'confirmed', 'expired']),
  email: z.string(),
  lists: z.array(z.enum(listNames)),
  has_private: z.boolean().optional(),
  is_weekly: z.boolean().optional(),
})

const blogSchema = { response: { 200: z.object({ posts: z.array(postSummary), featured: postSummary.nullable() }) } }
const postSchema = {
  params: z.object({ slug: z.string() }),
  response: { 200: wholePost.nullable() },
}
const confirmationSchema = { params: z.object({ token: z.string() }), response: { 200: confirmation.nullable() } }

/** The data for in-app navigation. Null is an answer here: the page then shows its own "not found". */
export const pageDataRoutes: Routes = (app, context) => {
  const source = pageSource(context)
  app.get('/api/pages/blog', { schema: blogSchema }, () => source.blogIndex())
  app.get('/api/pages/blog/:slug', { schema: postSchema }, (request) => source.post(request.params.slug))
  app.get('/api/pages/confirmation/:token', { schema: confirmationSchema }, (request, reply) => {
    reply.header('cache-control', 'no-store')
    return source.confirmation(request.params.token)
  })
}
