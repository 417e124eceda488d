import fastifyStatic from '@fastify/static'
import type { Routes } from '../routes.ts'
import { builtAssetTags } from './manifest.ts'
import { createPageCache } from './page-cache.ts'
import { servePages } from './pages.ts'

export const builtSite: Routes = async (app, context) => {
  const { clientDir } = context.installation
  await app.register(fastifyStatic, {
    root: clientDir,
    // A route for each file, which leaves every other path to the pages.
    wildcard: false,
    globIgnore: ['**/*.br', '**/*.gz'],
    serveDotFiles: false,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply) {
      const isHashed = reply.request.url.startsWith('/assets/')
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'public, max-age=86400')
    },
  })
  await servePages(app, context, {
    assetTags: builtAssetTags(clientDir),
    cache: createPageCache(context),
    // Loaded on first use, so that the API is up before React is.
    loadRenderer: () => import('./render.tsx'),
  })
}
