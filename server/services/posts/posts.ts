import { dayIn, longDate } from '../../../client/shared/dates.ts'
import { defaultFeaturedPostId, normaliseSlug, type Post, type PostSummary } from '../../../client/shared/post.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { unpackBlocks } from './blocks.ts'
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
type SummaryColumn = (typeof summaryColumns)[number]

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

/** The published post that has this slug, or once had it. */
export async function findPost(context: Context, typedSlug: string): Promise<Post | null> {
  const row = await findRow(context, typedSlug)
  return row?.is_published ? toPost(context, row) : null
}

/** The slug that a published post has now, if this is one that it has left behind. */
export async function findNewSlug(context: Context, typedSlug: string): Promise<string | null> {
  const row = await findRow(context, typedSlug)
  return row?.is_published && row.slug !== normaliseSlug(typedSlug) ? row.slug : null
}

/** The admin's choice, or else post 4, or else the newest. */
export async function featuredPost(context: Context): Promise<PostSummary | null> {
  const posts = await listPosts(context)
  const chosen = await context.db.selectFrom('posts').select('id').where('is_featured', '=', 1).executeTakeFirst()
  const withId = (wanted: unknown): PostSummary | undefined => posts.find(({ id }) => id === String(wanted))
  return withId(chosen?.id) ?? withId(defaultFeaturedPostId) ?? posts[0] ?? null
}

/** The post or draft that has this slug, or once had it. */
export async function findRow(context: Context, typedSlug: string): Promise<Row<'posts'> | undefined> {
  const slug = normaliseSlug(typedSlug)
  if (!slug) return undefined
  await ensureBuiltInPosts(context)
  const formerOwner = context.db.selectFrom('post_slugs').select('post_id').where('slug', '=', slug)
  return context.db
    .selectFrom('posts')
    .selectAll()
    .where((eb) => eb('slug', '=', slug).or('id', 'in', formerOwner))
    .executeTakeFirst()
}

export async function findRowById(context: Context, id: number): Promise<Row<'posts'> | undefined> {
  await ensureBuiltInPosts(context)
  return context.db.selectFrom('posts').selectAll().where('id', '=', id).executeTakeFirst()
}

export function toPost({ config, clock }: Context, row: Pick<Row<'posts'>, SummaryColumn | 'content'>): Post {
  const published_on = row.published_on || dayIn(config.timeZone, clock.now())
  return { ...toSummary({ ...row, published_on }), content: unpackBlocks(row.content, config.baseUrl) }
}

function toSummary(row: Pick<Row<'posts'>, SummaryColumn>): PostSummary {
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
