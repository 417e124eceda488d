import { topicNames } from '../../../client/shared/post.ts'
import type { Context } from '../../context.ts'
import type { App } from '../routes.ts'
import { personalPageHeaders } from '../security-headers.ts'
import { serveAdminPage } from './admin-page.ts'
import { confirmFormRoutes } from './confirm-form.ts'
import { pageDataRoutes } from './data-routes.ts'
import { serveGeneratedFiles } from './file-routes.ts'
import type { AssetTags } from './manifest.ts'
import { type Packed, packOnce, packShared, sendPacked } from './packed.ts'
import type { PageCache } from './page-cache.ts'
import { pageSource, siteFacts } from './page-source.ts'
import { redirectRoutes } from './redirects.ts'
import type { PageRequest, RenderedPage } from './render.tsx'

/** What differs between the build and the dev server. */
export interface SiteBuild {
  assetTags: AssetTags
  cache: PageCache
  render(request: PageRequest): Promise<RenderedPage>
}

const htmlType = 'text/html; charset=utf-8'
/** Other spellings of a path are served but not kept, or a crawler could fill the cache with them. */
const canonicalPath = /^\/$|^(\/[a-z\d_-]+)+$/

export async function servePages(app: App, context: Context, { assetTags, cache, render }: SiteBuild): Promise<void> {
  await redirectRoutes(app, context)
  await pageDataRoutes(app, context)
  await app.register(async (scope: App) => confirmFormRoutes(scope, context))
  serveGeneratedFiles(app, context, cache)
  serveAdminPage(app, context, assetTags)
  const source = pageSource(context)

  async function makePage(url: string, isCanonical: boolean): Promise<Packed> {
    const { html, status, isPersonal } = await render({ url, facts: siteFacts(context), source, assetTags })
    if (isCanonical && status === 200 && !isPersonal) return packShared(htmlType, html)
    return packOnce(status, { 'content-type': htmlType, ...(isPersonal && personalPageHeaders) }, html)
  }

  app.get('/*', async (request, reply) => {
    const { path, key } = identify(request.url)
    const page = await cache(key, () => makePage(request.url, canonicalPath.test(path)))
    return sendPacked(request, reply, page)
  })
}

/** The blog's topic is the only part of a query that changes a public page. */
function identify(url: string): { path: string; key: string } {
  const [path = '/'] = url.split('?', 1)
  const asked = path === '/blog' && new URLSearchParams(url.slice(path.length)).get('topic')
  const topic = topicNames.find((name) => name === asked)
  return { path, key: topic ? `${path}?topic=${topic}` : path }
}
