import { dayIn } from '../../../client/shared/dates.ts'
import type { Context } from '../../context.ts'
import { contentVersion, countChangesMadeHere } from '../../services/posts/content-version.ts'
import type { Packed } from './packed.ts'

const capacity = 300
/** How long a change made by another process can go unnoticed. */
const recheckMilliseconds = 500

/** Returns what is kept under the key, or else makes it. Only a response with an ETag is kept. */
export type PageCache = (key: string, make: () => Promise<Packed>) => Promise<Packed>

export function createPageCache(context: Context): PageCache {
  let pages = new Map<string, Packed>()
  let edition = ''
  let checkedAt = Number.NEGATIVE_INFINITY
  let changesSeen = 0

  async function dropStalePages(now: number): Promise<void> {
    const changes = countChangesMadeHere()
    const current = `${dayIn(context.config.timeZone, now)} ${await contentVersion(context)}`
    // A new map, so that a render still under way is stored in the old one.
    if (current !== edition) pages = new Map()
    edition = current
    checkedAt = now
    changesSeen = changes
  }

  return async (key, make) => {
    const now = context.clock.now()
    const isDue = Math.abs(now - checkedAt) >= recheckMilliseconds || changesSeen !== countChangesMadeHere()
    if (isDue) await dropStalePages(now)
    const store = pages
    const kept = store.get(key)
    if (kept) return kept

    const made = await make()
    if (made.headers.etag) store.set(key, made)
    const [oldest] = store.keys()
    if (oldest && store.size > capacity) store.delete(oldest)
    return made
  }
}
