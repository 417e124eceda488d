import type { FastifyRequest } from 'fastify'
import { mailPaths } from '../../../client/shared/paths.ts'
import type { Context } from '../../context.ts'
import { findMovedSlug } from '../../services/archive/browse.ts'
import { findNewSlug } from '../../services/posts/posts.ts'
import type { Routes } from '../routes.ts'
import { personalPageHeaders } from '../security-headers.ts'

const subscriptionAliases = ['/preferences', '/unsubscribe', '/newsletter/confirm']

export function queryOf({ url }: Pick<FastifyRequest, 'url'>): string {
  return url.includes('?') ? url.slice(url.indexOf('?')) : ''
}

export const redirectRoutes: Routes = (app) => {
  app.get('/favicon.ico', (_request, reply) => reply.redirect('/favicon.svg'))
  for (const slash of ['', '/']) {
    app.get(`/contact-us${slash}`, (request, reply) => reply.redirect(`/contactus${queryOf(request)}`, 301))
    for (const alias of subscriptionAliases) {
      app.get(alias + slash, (request, reply) =>
        reply.headers(personalPageHeaders).redirect(`/subscription-management${queryOf(request)}`),
      )
    }
    app.get<{ Params: { token: string } }>(mailPaths.unsubscribe(':token') + slash, (request, reply) =>
      reply
        .headers(personalPageHeaders)
        .redirect(mailPaths.manage(encodeURIComponent(request.params.token)) + queryOf(request)),
    )
  }
}

/** Where an article is now, if this URL has a slug that it has left behind. */
export async function movedPost(context: Context, url: string): Promise<string | null> {
  const [, asked] = /^\/blog\/([^/?]+)\/?(?:\?|$)/.exec(url) ?? []
  const slug = asked && (await findNewSlug(context, asked))
  return slug ? `/blog/${slug}${queryOf({ url })}` : null
}

/** The same for a briefing whose date was corrected. */
export async function movedBriefing(context: Context, url: string): Promise<string | null> {
  const [, asked] = /^\/briefings\/([\d-]+)\/?(?:\?|$)/.exec(url) ?? []
  const slug = asked && (await findMovedSlug(context, asked))
  return slug ? `/briefings/${slug}${queryOf({ url })}` : null
}
