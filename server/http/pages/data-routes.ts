import { z } from 'zod'
import { listNames } from '../../../client/shared/lists.ts'
import { topicNames } from '../../../client/shared/post.ts'
import type { Routes } from '../routes.ts'
import { pageSource } from './page-source.ts'

const summary = z.object({
  id: z.string(),
  slug: z.string(),
  title: z.string(),
  excerpt: z.string(),
  category: z.string(),
  topics: z.array(z.enum(topicNames)),
  date: z.string(),
  publishedOn: z.string(),
  author: z.string(),
  imageUrl: z.string(),
  readMinutes: z.number(),
})
const block = z.union([
  z.object({ type: z.enum(['paragraph', 'heading', 'subheading', 'quote']), content: z.string() }),
  z.object({ type: z.literal('list'), items: z.array(z.string()) }),
])
const confirmation = z.object({
  state: z.enum(['open', 'confirmed', 'expired']),
  email: z.string(),
  lists: z.array(z.enum(listNames)),
})

const blogSchema = { response: { 200: z.object({ posts: z.array(summary), featured: summary.nullable() }) } }
const postSchema = {
  params: z.object({ slug: z.string() }),
  response: { 200: summary.extend({ content: z.array(block) }).nullable() },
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
