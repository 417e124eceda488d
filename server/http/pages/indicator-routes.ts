import { z } from 'zod'
import { archivePath, rollingCsvPath } from '../../../client/shared/archive.ts'
import { indicatorFiles } from '../../../client/shared/indicators.ts'
import type { Context } from '../../context.ts'
import { publishedDownload, rollingDownload } from '../../services/briefings/downloads/files.ts'
import type { Download } from '../../services/indicators/files.ts'
import type { App } from '../routes.ts'
import type { PageCache } from './page-cache.ts'
import { type PreparedResponse, prepareCacheable, sendPrepared } from './prepared-response.ts'

const schema = { params: z.object({ slug: z.string() }) }

/** The archive's indicators as files, which are cached as its pages are. */
export function serveIndicatorFiles(app: App, context: Context, cache: PageCache): void {
  app.get(rollingCsvPath, async (request, reply) =>
    sendPrepared(request, reply, await cache(rollingCsvPath, () => rollingDownload(context).then(prepare))),
  )
  for (const file of indicatorFiles) {
    app.get(`${archivePath}/:slug/${file}`, { schema }, async (request, reply) => {
      const { slug } = request.params
      const made = await cache(`${file} ${slug}`, () => publishedDownload(context, slug, file).then(prepare))
      return sendPrepared(request, reply, made)
    })
  }
}

/** They hold real addresses, which neither a browser nor a search engine should show. */
async function prepare({ name, type, text }: Download): Promise<PreparedResponse> {
  const response = await prepareCacheable(type, text)
  const headers = { 'content-disposition': `attachment; filename="${name}"`, 'x-robots-tag': 'noindex' }
  return { ...response, headers: { ...response.headers, ...headers } }
}
