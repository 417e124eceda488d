import { renderToString } from 'react-dom/server'
import { createStaticHandler, createStaticRouter, type StaticHandler, StaticRouterProvider } from 'react-router'
import { Document } from '../../../client/components/layout/document.tsx'
import { RefusedLink } from '../../../client/components/refused-link.tsx'
import type { PageHandle } from '../../../client/hooks/use-page.ts'
import { createRoutes } from '../../../client/routes.ts'
import { embeddedJson } from '../../../client/shared/embedded-json.ts'
import { type BootData, bootDataId, type PageSource, type SiteFacts } from '../../../client/shared/page-data.ts'
import type { AssetTags } from './manifest.ts'

export interface PageRequest {
  /** The path and the query. */
  url: string
  facts: SiteFacts
  source: PageSource
  assetTags: AssetTags
}

export interface RenderedPage {
  html: string
  status: number
  isPersonal: boolean
}

const handlers = new WeakMap<PageSource, StaticHandler>()

/** Made once, since preparing the routes costs more than rendering a small page. */
function handlerFor(source: PageSource): StaticHandler {
  const handler = handlers.get(source) ?? createStaticHandler(createRoutes(source))
  handlers.set(source, handler)
  return handler
}

export async function renderPage({ url, facts, source, assetTags }: PageRequest): Promise<RenderedPage> {
  const { query, dataRoutes } = handlerFor(source)
  // The router reads no more than this. A real Request would load Node's whole HTTP client for the first page.
  const request = { url: new URL(facts.baseUrl + url).href, method: 'GET', signal: new AbortController().signal }
  const match = await query(request as Request)
  if (!('matches' in match)) throw new Error('A page answered with a response of its own.')
  if (match.errors) throw Object.values(match.errors)[0]

  const page: PageHandle = match.matches.at(-1)?.route.handle
  const markup = renderToString(
    <Document facts={facts}>
      <StaticRouterProvider router={createStaticRouter(dataRoutes, match)} context={match} hydrate={false} />
    </Document>,
  )
  const boot: BootData = { facts, loaderData: match.loaderData }
  const assets = assetTags('client/entry.tsx', [`client/pages/${page.name}/page.tsx`])
  // Functions, because a replacement string would give `$&` in a post a meaning.
  const html = markup
    .replace('</head>', (end) => assets + end)
    .replace(
      '</body>',
      (end) => `<script type="application/json" id="${bootDataId}">${embeddedJson(boot)}</script>${end}`,
    )
  return { html: `<!doctype html>${html}`, status: match.statusCode, isPersonal: page.isPersonal ?? false }
}

export interface RefusalRequest extends Pick<PageRequest, 'facts' | 'assetTags'> {
  status: number
  reason: string
}

export function renderRefusal({ status, reason, facts, assetTags }: RefusalRequest): string {
  const markup = renderToString(
    <Document facts={facts}>
      <RefusedLink title={status < 429 ? 'This link does not work' : 'This page did not load'} reason={reason} />
    </Document>,
  )
  const styles = assetTags('client/entry.tsx').match(/<link rel="stylesheet"[^>]*>/g) ?? []
  return `<!doctype html>${markup.replace('</head>', (end) => styles.join('') + end)}`
}
