import type { EditablePost, PostLastSave, PostRecord } from '../../../client/shared/admin/posts.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { excerptOf } from './compose.ts'
import { writeMarkdown } from './markdown/write.ts'
import { featuredPost, findRowById, toPost } from './posts.ts'

const lastSaveColumns = ['revision', 'updated_at', 'updated_by'] as const
const recordColumns = [
  ...lastSaveColumns,
  'id',
  'slug',
  'title',
  'excerpt',
  'category',
  'topics',
  'author',
  'published_on',
  'is_published',
] as const

/** Every post as an admin sees it: the drafts, and then the published ones, newest first. */
export async function listRecords(context: Context): Promise<PostRecord[]> {
  const featured = await featuredPost(context)
  const rows = await context.db
    .selectFrom('posts')
    .select(recordColumns)
    .orderBy('is_published')
    .orderBy((eb) => eb.case().when('is_published', '=', 1).then(eb.ref('published_on')).end(), 'desc')
    .orderBy('id', 'desc')
    .execute()
  return rows.map((row) => toRecord(row, featured?.id))
}

export async function openPost(context: Context, id: number): Promise<EditablePost> {
  const row = await requireRow(context, id)
  const { content } = toPost(context, row)
  return {
    ...toRecord(row, (await featuredPost(context))?.id),
    // One that was made from the text is left blank, so that it goes on following the text.
    excerpt: row.excerpt === excerptOf(content) ? '' : row.excerpt,
    body: row.body ?? writeMarkdown(content),
  }
}

export async function requireRow(context: Context, id: number): Promise<Row<'posts'>> {
  const row = await findRowById(context, id)
  if (!row) throw new CipherError('not_found', 'There is no such post. It may have been deleted.')
  return row
}

export function lastSaveOf(row: Pick<Row<'posts'>, (typeof lastSaveColumns)[number]>): PostLastSave {
  const { revision, updated_at, updated_by } = row
  return { revision, updated_at: updated_at === null ? null : new Date(updated_at).toISOString(), updated_by }
}

function toRecord(row: Pick<Row<'posts'>, (typeof recordColumns)[number]>, featuredId?: string): PostRecord {
  const { id, slug, title, excerpt, category, author } = row
  return {
    id,
    slug,
    title,
    excerpt,
    category,
    author,
    topics: JSON.parse(row.topics),
    date: row.published_on,
    status: row.is_published ? 'published' : 'draft',
    is_featured: String(id) === featuredId,
    ...lastSaveOf(row),
  }
}
