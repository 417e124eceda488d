import { isDeepStrictEqual } from 'node:util'
import type { PostFields, SavedPost } from '../../../client/shared/admin/posts.ts'
import { dayIn } from '../../../client/shared/dates.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import type { Admin } from '../admins/admin.ts'
import { requirePermission } from '../admins/permissions.ts'
import { recordAudit } from '../audit.ts'
import { type Composition, compose } from './compose.ts'
import { fieldFaults, publishingFaults } from './faults.ts'
import { findRow } from './posts.ts'
import { openPost, requireRow } from './records.ts'
import { changePosts, columnsOf, revise } from './write.ts'

interface Saving {
  fields: PostFields
  publish: boolean
  /** The post to change, and the revision that the author started from. */
  over?: { id: number; revision: number }
  sourceFile?: string
  /** Whose role must allow it. A command has none. */
  by?: Admin
}

export async function savePost(context: Context, actor: string, saving: Saving): Promise<SavedPost> {
  const { fields, publish, over, sourceFile = null, by } = saving
  if (by && publish) requirePermission(by, 'send', 'publish a post')
  const post = await compose(context, (await slugFollowsTitle(context, saving)) ? { ...fields, slug: '' } : fields)
  const [fault] = [...fieldFaults(post), ...(publish ? publishingFaults(post) : [])]
  if (fault) throw fault
  const now = context.clock.now()
  const date = post.date || (publish ? dayIn(context.config.timeZone, now) : '')
  const columns = {
    ...columnsOf(context, { ...post, date }),
    is_published: publish ? 1 : 0,
    source_file: sourceFile,
  } as const

  return changePosts(context, async (context) => {
    if (by && over && (await requireRow(context, over.id)).is_published)
      requirePermission(by, 'send', 'change a published post')
    const earlier = await findEarlierTry(context, actor, saving, post)
    if (earlier?.is_published === columns.is_published)
      return { post: await openPost(context, earlier.id), warnings: post.warnings }
    const before = earlier ?? (over && (await requireRevision(context, over.id, over.revision)))
    const taken =
      (!before && (await alreadySaved(context, actor, post))) || (await slugFault(context, post.slug, before?.id))
    if (taken) throw taken

    if (before) await revise(context, actor, before, columns)
    const insert = context.db.insertInto('posts').values({ ...columns, updated_at: now, updated_by: actor })
    const { id } = before ?? (await insert.returning('id').executeTakeFirstOrThrow())
    const isChange = publish !== Boolean(before?.is_published)
    await recordAudit(context, actor, isChange ? `post.${publish ? '' : 'un'}publish` : 'post.save', {
      id,
      slug: post.slug,
    })
    return { post: await openPost(context, id), warnings: post.warnings }
  })
}

/** Why a post cannot have this slug, if it is another's. */
export async function slugFault(context: Context, slug: string, ownId?: number): Promise<CipherError | null> {
  const owner = await findRow(context, slug)
  if (!owner || owner.id === ownId) return null
  const how = owner.slug === slug ? 'by' : 'by a redirect to'
  const what = `${owner.is_published ? 'the post' : 'the draft'} “${owner.title}”`
  return new CipherError('conflict', `The slug "${slug}" is taken ${how} ${what}.`, { field: 'slug' })
}

/** A slug that was made from a working title must not become the public address. A file names its own slug. */
async function slugFollowsTitle(context: Context, { fields, over, sourceFile }: Saving): Promise<boolean> {
  if (!over || sourceFile) return false
  const { id, slug, title, is_published } = await requireRow(context, over.id)
  const { suggestSlug } = await import('./slug.ts')
  if (is_published || fields.slug !== slug || slug !== suggestSlug(title) || !suggestSlug(fields.title)) return false
  return !(await context.db.selectFrom('post_slugs').select('slug').where('post_id', '=', id).executeTakeFirst())
}

/** The post as this author has just saved it, with these very words, if the answer to that save was lost. */
async function findEarlierTry(
  context: Context,
  actor: string,
  { over, publish, sourceFile }: Saving,
  post: Composition,
): Promise<Row<'posts'> | undefined> {
  const row = over ? await requireRow(context, over.id) : await findRow(context, post.slug)
  if (!row || sourceFile || row.updated_by !== actor || row.revision !== (over?.revision ?? 0) + 1) return undefined
  if (row.is_published && !publish) return undefined
  const columns = columnsOf(context, { ...post, date: post.date || row.published_on })
  return isDeepStrictEqual(row, { ...row, ...columns }) ? row : undefined
}

/** A first save went through although its answer was lost, and the author has typed on since. */
async function alreadySaved(
  context: Context,
  actor: string,
  { slug, title }: Composition,
): Promise<CipherError | null> {
  const row = await findRow(context, slug)
  if (row?.title !== title || row.updated_by !== actor || row.revision !== 1 || row.source_file) return null
  const state = row.is_published ? 'published' : 'saved'
  const message = `You have already ${state} “${title}”, without these changes. Open it from the list of posts to make them.`
  return new CipherError('conflict', message, { field: 'slug' })
}

async function requireRevision(context: Context, id: number, revision: number): Promise<Row<'posts'>> {
  const row = await requireRow(context, id)
  if (row.revision === revision) return row
  throw new CipherError(
    'conflict',
    `${row.updated_by ?? 'Someone'} changed this post after you opened it, so yours was not saved.`,
  )
}
