import type { Routes } from '../routes.ts'
import { builtFiles } from './built-files.ts'
import { builtAssetTags } from './manifest.ts'
import { createPageCache } from './page-cache.ts'
import { servePages } from './pages.ts'

export const builtSite: Routes = async (app, context) => {
  const { clientDir } = context.installation
  await servePages(app, context, {
    assetTags: builtAssetTags(clientDir),
    files: builtFiles(clientDir),
    cache: createPageCache(context),
    // Loaded on first use, so that the API is up before React is.
    loadRenderer: () => import('./render.tsx'),
  })
}
