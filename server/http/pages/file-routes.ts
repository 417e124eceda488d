import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { findPost } from '../../services/posts/posts.ts'
import type { App } from '../routes.ts'
import { artworkSvg } from './artwork/post-artwork.ts'
import { postShareImages } from './artwork/post-share-images.ts'
import { discoveryFiles } from './discovery.ts'
import type { PageCache } from './page-cache.ts'
import { prepareCacheable, sendPrepared } from './prepared-response.ts'

/** The files that are made from posts and settings, and so are cached as pages are. */
export function serveGeneratedFiles(app: App, context: Context, cache: PageCache): void {
  for (const [path, { type, write }] of Object.entries(discoveryFiles)) {
    app.get(path, async (request, reply) => {
      const file = await cache(path, async () => prepareCacheable(`${type}; charset=utf-8`, await write(context)))
      return sendPrepared(request, reply, file)
    })
  }

  app.get<{ Params: { slug: string } }>('/images/posts/:slug.svg', async (request, reply) => {
    const { slug } = request.params
    const artwork = await cache(`artwork ${slug}`, async () => {
      const post = await findPost(context, slug)
      if (post?.slug !== slug) throw new CipherError('not_found', 'There is no such picture.')
      return prepareCacheable('image/svg+xml', artworkSvg(Number(post.id)))
    })
    return sendPrepared(request, reply, artwork)
  })

  const shareImages = postShareImages(context.installation)
  app.addHook('onClose', async () => shareImages.endProcess())
  app.get<{ Params: { slug: string } }>('/images/posts/:slug.png', async (request, reply) => {
    const post = await findPost(context, request.params.slug)
    if (!post) throw new CipherError('not_found', 'There is no such picture.')
    return sendPrepared(request, reply, await shareImages.imageOf(post))
  })
}
