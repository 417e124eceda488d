import { readdirSync } from 'node:fs'
import fastifyStatic from '@fastify/static'
import type { Routes } from '../routes.ts'
import { builtAssetTags } from './manifest.ts'
import { createPageCache } from './page-cache.ts'
import { servePages } from './pages.ts'

export const builtSite: Routes = async (app, context) => {
  const { clientDir } = context.installation
  await app.register(fastifyStatic, {
    root: clientDir,
    // Serving would add a route for each file, which takes a tenth of the server's start.
    serve: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply) {
      const isHashed = reply.request.url.startsWith('/assets/')
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'public, max-age=86400')
    },
  })
  await servePages(app, context, {
    assetTags: builtAssetTags(clientDir),
    files: publicFiles(clientDir),
    cache: createPageCache(context),
    // Loaded on first use, so that the API is up before React is.
    loadRenderer: () => import('./render.tsx'),
  })
}

/** Without folders, the build's own manifest and the compressed copies. */
function publicFiles(clientDir: string): Set<string> {
  const paths = readdirSync(clientDir, { recursive: true, encoding: 'utf8' })
  return new Set(paths.filter((path) => /^[^.].*\.(?!br$|gz$)\w+$/.test(path)))
}
