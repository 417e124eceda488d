import type { Updateable } from 'kysely'
import { readMinutes } from '../../../client/shared/post.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { refreshDigests } from '../briefings/digest/refresh.ts'
import { pauseCampaignsOfPost } from '../campaigns/article.ts'
import { packBlocks } from './blocks.ts'
import type { Composition } from './compose.ts'
import { noteContentChange } from './content-version.ts'

type TextColumn = 'slug' | 'title' | 'excerpt' | 'category' | 'topics' | 'author' | 'published_on' | 'content' | 'body'
type PostColumns = Pick<Row<'posts'>, TextColumn | 'read_minutes'>

export function columnsOf({ config }: Context, post: Composition): PostColumns {
  const { slug, title, excerpt, category, author, body } = post
  return {
    slug,
    title,
    excerpt,
    category,
    author,
    body,
    topics: JSON.stringify(post.topics),
    published_on: post.date,
    read_minutes: readMinutes(post.content),
    content: packBlocks(post.content, config.baseUrl),
  }
}

/** A transaction that changes what the site shows. */
export async function changePosts<Result>(
  context: Context,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const result = await transact(context, work)
  noteContentChange()
  return result
}

/** Writes the next revision. A slug that has been public stays the post's own for good. */
export async function revise(
  context: Context,
  actor: string,
  before: Row<'posts'>,
  changes: Updateable<Tables['posts']>,
): Promise<void> {
  const { db, clock } = context
  if (before.is_published) {
    if (changes.is_published === 0) await pauseCampaignsOfPost(context, before.id)
    await db.insertInto('post_slugs').orIgnore().values({ slug: before.slug, post_id: before.id }).execute()
  }
  const isEdit = (['title', 'excerpt', 'content'] as const).some(
    (name) => (changes[name] ?? before[name]) !== before[name],
  )
  const edited_by = isEdit ? actor : (before.edited_by ?? before.updated_by)
  const lastSave = { revision: before.revision + 1, updated_at: clock.now(), updated_by: actor, edited_by }
  await db
    .updateTable('posts')
    .set({ ...changes, ...lastSave })
    .where('id', '=', before.id)
    .execute()
  if (changes.is_published === 0) await refreshDigests(context)
}
