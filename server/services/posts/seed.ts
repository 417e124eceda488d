import { builtInPosts } from '../../../client/content/posts/built-in-posts.ts'
import { type PostSource, readMinutes } from '../../../client/shared/post.ts'
import type { Db } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { isDiskFault, isLockedOut } from '../../errors.ts'
import { transact } from '../../transact.ts'

const seededHandles = new WeakSet<Db>()

/** Call it before any use of the `posts` table, since a command may come before the first server. */
export async function ensureBuiltInPosts(context: Context): Promise<void> {
  if (seededHandles.has(context.db)) return
  try {
    await seedPosts(context, builtInPosts)
    seededHandles.add(context.db)
  } catch (error) {
    // While nothing can be written, pages are served without them.
    if (!(isDiskFault(error) || isLockedOut(error)) || context.db.isTransaction) throw error
  }
}

/** Adds each post once in the life of a database, so that an upgrade never undoes an admin's edit or deletion. */
export async function seedPosts(context: Context, posts: PostSource[]): Promise<void> {
  const seeded = await context.db.selectFrom('seeded_posts').select('id').execute()
  const missing = posts.filter((post) => !seeded.some(({ id }) => String(id) === post.id))
  if (missing.length === 0) return
  await transact(context, async (context) => {
    for (const post of missing) await seedPost(context, post)
  })
}

async function seedPost({ db }: Context, post: PostSource): Promise<void> {
  const id = Number(post.id)
  const isFirst = await db.insertInto('seeded_posts').orIgnore().values({ id }).returning('id').executeTakeFirst()
  const redirect = await db.selectFrom('post_slugs').select('slug').where('slug', '=', post.slug).executeTakeFirst()
  if (!isFirst || redirect) return

  const { slug, title, excerpt, category, author } = post
  await db
    .insertInto('posts')
    .values({
      id,
      slug,
      title,
      excerpt,
      category,
      author,
      topics: JSON.stringify(post.topics),
      published_on: post.publishedOn,
      read_minutes: readMinutes(post.content),
      content: JSON.stringify(post.content),
    })
    // An admin's post that has this slug keeps it, as does one that had it.
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}
