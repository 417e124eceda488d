import { longDate } from '../../../client/shared/dates.ts'
import { defaultFeaturedPostId, normaliseSlug, type Post, type PostSummary } from '../../../client/shared/post.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { ensureBuiltInPosts } from './seed.ts'

const summaryColumns = [
  'id',
  'slug',
  'title',
  'excerpt',
  'category',
  'topics',
  'author',
  'published_on',
  'read_minutes',
] as const

/** The published posts, newest first. */
export async function listPosts(context: Context): Promise<PostSummary[]> {
  await ensureBuiltInPosts(context)
  const rows = await context.db
    .selectFrom('posts')
    .select(summaryColumns)
    .where('is_published', '=', 1)
    .orderBy('published_on', 'desc')
    .orderBy('id', 'desc')
    .execute()
  return rows.map(toSummary)
}

export async function findPost(context: Context, typedSlug: string): Promise<Post | null> {
  const slug = normaliseSlug(typedSlug)
  if (!slug) return null
  await ensureBuiltInPosts(context)
  const row = await context.db
    .selectFrom('posts')
    .selectAll()
    .where('is_published', '=', 1)
    .where('slug', '=', slug)
    .executeTakeFirst()
  return row ? { ...toSummary(row), content: JSON.parse(row.content) } : null
}

export async function featuredPost(context: Context): Promise<PostSummary | null> {
  const posts = await listPosts(context)
  return posts.find(({ id }) => id === defaultFeaturedPostId) ?? posts[0] ?? null
}

function toSummary(row: Pick<Row<'posts'>, (typeof summaryColumns)[number]>): PostSummary {
  return {
    id: String(row.id),
    slug: row.slug,
    title: row.title,
    excerpt: row.excerpt,
    category: row.category,
    topics: JSON.parse(row.topics),
    date: longDate(row.published_on),
    publishedOn: row.published_on,
    author: row.author,
    imageUrl: `/images/posts/${row.slug}.png`,
    readMinutes: row.read_minutes,
  }
}
