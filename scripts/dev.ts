import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import middie from '@fastify/middie'
import { createServer, createServerModuleRunner } from 'vite'
import { stopSignal } from '../cli/stop-signal.ts'
import { loadConfig } from '../server/config.ts'
import { closeContext, openContext } from '../server/context.ts'
import { builtFiles } from '../server/http/pages/built-files.ts'
import { servePages } from '../server/http/pages/pages.ts'
import type { Routes } from '../server/http/routes.ts'
import { contentSecurityPolicy } from '../server/http/security-headers.ts'
import { runServer } from '../server/http/server.ts'
import { installedIn } from '../server/installation.ts'
import { serverLogger } from '../server/logger.ts'
import { offerSetupLink, setupInvitation } from '../server/services/admins/setup.ts'
import { root } from './setup/project.js'

type Renderer = typeof import('../server/http/pages/render.tsx')

const installation = installedIn(join(root, 'dist'))
// Vite injects style elements, and reconnects through a worker.
const devPolicy = contentSecurityPolicy({ 'style-src': "'self' 'unsafe-inline'", 'worker-src': 'blob:' })

/** Pages come from the sources and reload as they change. Icons and share images come from the last build. */
const devSite: Routes = async (app, context) => {
  // Left alone, Vite would serve any file in the project, the database and the settings among them.
  const allow = ['client', 'node_modules'].map((folder) => realpathSync(join(root, folder)))
  const vite = await createServer({
    root,
    server: { middlewareMode: true, hmr: { server: app.server }, fs: { allow } },
  })
  const runner = createServerModuleRunner(vite.environments.ssr, { hmr: { logger: false } })
  app.addHook('preClose', () => vite.close())
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('content-security-policy', devPolicy)
  })
  await app.register(middie)
  app.use(vite.middlewares)

  await servePages(app, context, {
    // The stylesheet is linked as well as imported, or each page would flash unstyled.
    assetTags: (entry) =>
      (entry === 'client/entry.tsx' ? '<link rel="stylesheet" href="/client/styles/site.css">' : '') +
      `<script type="module" src="/@vite/client"></script><script type="module" src="/${entry}"></script>`,
    files: builtFiles(installation.clientDir),
    cache: (_key, make) => make(),
    loadRenderer: () => runner.import<Renderer>('/server/http/pages/render.tsx'),
  })
}

export async function main(): Promise<void> {
  const context = await openContext(loadConfig(), { installation, logger: serverLogger(), create: true })
  async function onListening(): Promise<void> {
    console.log(`Cipher is running at ${context.config.baseUrl}, with hot reload`)
    const setupLink = await offerSetupLink(context)
    if (setupLink) console.log(setupInvitation(setupLink))
  }
  try {
    await runServer(context, { stop: stopSignal(), onListening, site: devSite })
  } finally {
    await closeContext(context)
  }
}
