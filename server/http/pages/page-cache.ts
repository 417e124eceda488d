import { dayIn } from '../../../client/shared/dates.ts'
import type { Context } from '../../context.ts'
import { contentVersion, countChangesMadeHere } from '../../services/posts/content-version.ts'
import type { PreparedResponse } from './prepared-response.ts'

const capacity = 300
/** How long a change made by another process can go unnoticed. */
export const recheckMilliseconds = 500

/** Returns the cached response, without a promise if it can, or else makes it. Only one with an ETag is cached. */
export type PageCache = (
  key: string,
  make: () => Promise<PreparedResponse>,
) => PreparedResponse | Promise<PreparedResponse>

/** The pages of one day and one version of the content. */
interface Generation {
  name: string
  pages: Map<string, PreparedResponse>
  underWay: Map<string, Promise<PreparedResponse>>
}

export function createPageCache(context: Context): PageCache {
  let generation = emptyGeneration('')
  let checkedAt = Number.NEGATIVE_INFINITY
  let changesSeen = 0

  async function dropStalePages(now: number): Promise<void> {
    const changes = countChangesMadeHere()
    const name = `${dayIn(context.config.timeZone, now)} ${await contentVersion(context)}`
    // A new generation, so that a render still under way is stored in the old one.
    if (name !== generation.name) generation = emptyGeneration(name)
    checkedAt = now
    changesSeen = changes
  }

  return (key, make) => {
    const now = context.clock.now()
    const find = (): PreparedResponse | Promise<PreparedResponse> =>
      generation.pages.get(key) ?? makeOnce(generation, key, make)
    const isDue = Math.abs(now - checkedAt) >= recheckMilliseconds || changesSeen !== countChangesMadeHere()
    return isDue ? dropStalePages(now).then(find) : find()
  }
}

function emptyGeneration(name: string): Generation {
  return { name, pages: new Map(), underWay: new Map() }
}

/** Concurrent requests for a page share one render, but only if it is cacheable: any other may be personal. */
async function makeOnce(
  { pages, underWay }: Generation,
  key: string,
  make: () => Promise<PreparedResponse>,
): Promise<PreparedResponse> {
  const earlier = underWay.get(key)
  if (earlier) {
    const page = await earlier.catch(() => null)
    return page?.headers.etag ? page : make()
  }

  const making = make().finally(() => underWay.delete(key))
  underWay.set(key, making)
  const page = await making
  if (page.headers.etag) pages.set(key, page)
  const [oldest] = pages.keys()
  if (oldest && pages.size > capacity) pages.delete(oldest)
  return page
}
