import { listPosts } from '../../server/services/posts/posts.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'

export async function list({ print, withContext }: Invocation): Promise<void> {
  const posts = await withContext(listPosts)
  const rows = posts.map(({ id, publishedOn, slug, title }) => [id, publishedOn, slug, title])
  print(posts, rows.length > 0 ? table([['ID', 'DATE', 'SLUG', 'TITLE'], ...rows]) : 'There are no published posts.')
}
