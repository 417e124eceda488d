import { listRecords } from '../../server/services/posts/records.ts'
import { unpublishPost } from '../../server/services/posts/status.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'

export async function list({ print, withContext }: Invocation, { all }: { all?: boolean }): Promise<void> {
  const posts = (await withContext(listRecords)).filter(({ status }) => all || status === 'published')
  const rows = posts.map(({ id, date, status, is_featured, slug, title }) => [
    id,
    date,
    is_featured ? 'featured' : status,
    slug,
    title,
  ])
  const heads = ['ID', 'DATE', 'STATUS', 'SLUG', 'TITLE']
  // The specification gives a post's id as a string.
  print(
    posts.map((post) => ({ ...post, id: String(post.id) })),
    rows.length > 0 ? table([heads, ...rows]) : `There are no ${all ? '' : 'published '}posts.`,
  )
}

export async function unpublish({ print, withContext, actor }: Invocation, typed: string): Promise<void> {
  const { id, slug, changed } = await withContext((context) => unpublishPost(context, actor, typed))
  const text = changed ? `Unpublished ${slug}. It is kept as a draft.` : `${slug} is already a draft.`
  print({ id: String(id), slug, status: 'draft', changed }, text)
}
