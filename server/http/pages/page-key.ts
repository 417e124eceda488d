import { archivePath, readArchiveQuery, writeArchiveQuery } from '../../../client/shared/archive.ts'
import { topicNames } from '../../../client/shared/post.ts'

/** Other spellings of a path are served but not cached, or a crawler could fill the cache with them. */
const canonicalPath = /^\/$|^(\/[a-z\d_-]+)+$/

/** A page's key in the cache holds only those parts of the query that change it. A search is never cached. */
export function cacheKeyOf(url: string): { key: string; isCacheable: boolean } {
  const [path = '/'] = url.split('?', 1)
  const query = (): URLSearchParams => new URLSearchParams(url.slice(path.length).split('#', 1)[0])
  if (path === archivePath) {
    const asked = readArchiveQuery(query())
    return { key: path + writeArchiveQuery(asked), isCacheable: asked.search === '' }
  }
  const topic = path === '/blog' && topicNames.find((name) => name === query().get('topic'))
  return { key: topic ? `${path}?topic=${topic}` : path, isCacheable: canonicalPath.test(path) }
}
