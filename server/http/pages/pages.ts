import type { Context } from '../../context.ts'
import type { App } from '../routes.ts'
import { personalPageHeaders, securityHeaders } from '../security-headers.ts'
import { serveAdminPage } from './admin-page.ts'
import { archiveDataRoutes } from './archive-routes.ts'
import type { BuiltFiles } from './built-files.ts'
import { confirmFormRoutes } from './confirm-form.ts'
import { pageDataRoutes } from './data-routes.ts'
import { serveGeneratedFiles } from './file-routes.ts'
import { serveIndicatorFiles } from './indicator-routes.ts'
import type { AssetTags } from './manifest.ts'
import type { PageCache } from './page-cache.ts'
import { cacheKeyOf } from './page-key.ts'
import { pageSource, siteFacts } from './page-source.ts'
import {
  cachedPageSender,
  type PreparedResponse,
  prepareCacheable,
  prepareUncached,
  sendPrepared,
} from './prepared-response.ts'
import { movedBriefing, movedPost, redirectRoutes } from './redirects.ts'

/** What differs between the build and the dev server. */
interface SiteBuild {
  assetTags: AssetTags
  files?: BuiltFiles
  cache: PageCache
  loadRenderer(): Promise<typeof import('./render.tsx')>
}

const htmlType = 'text/html; charset=utf-8'

export async function servePages(
  app: App,
  context: Context,
  { assetTags, files, cache, loadRenderer }: SiteBuild,
): Promise<void> {
  await redirectRoutes(app, context)
  await pageDataRoutes(app, context)
  await archiveDataRoutes(app, context)
  await app.register(async (scope: App) => confirmFormRoutes(scope, context))
  serveGeneratedFiles(app, context, cache)
  serveIndicatorFiles(app, context, cache)
  serveAdminPage(app, context, assetTags)
  const source = pageSource(context)
  const sendCached = cachedPageSender(securityHeaders(context.config))
  app.refusalPage.render = async (status, reason) =>
    (await loadRenderer()).renderRefusal({ status, reason, facts: siteFacts(context), assetTags })

  async function makePage(url: string, isCacheable: boolean): Promise<PreparedResponse> {
    const location = (await movedPost(context, url)) ?? (await movedBriefing(context, url))
    if (location) return prepareUncached(301, { location }, '')
    const { renderPage } = await loadRenderer()
    const { html, status, isPersonal } = await renderPage({ url, facts: siteFacts(context), source, assetTags })
    if (isCacheable && status === 200 && !isPersonal) return prepareCacheable(htmlType, html)
    return prepareUncached(status, { 'content-type': htmlType, ...(isPersonal && personalPageHeaders) }, html)
  }

  // Not async, since a promise costs a good part of what serving a cached page does.
  app.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const file = files?.(request.params['*'])
    if (file) return file.then((read) => sendPrepared(request, reply, read))
    const url = pathAndQuery(request.url)
    const { key, isCacheable } = cacheKeyOf(url)
    const page = cache(key, () => makePage(url, isCacheable))
    if (page instanceof Promise) return page.then((made) => sendPrepared(request, reply, made))
    return sendCached(request, reply, page)
  })
}

/** HTTP also lets a request name a whole URL, as some proxies do. */
function pathAndQuery(target: string): string {
  return target.startsWith('/') ? target : target.replace(/^(https?:\/\/[^/?]*\/?)?/i, '/')
}
