import type { PostFields, SavedPost } from '../../../client/shared/admin/posts.ts'
import { dayIn } from '../../../client/shared/dates.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { recordAudit } from '../audit.ts'
import { compose } from './compose.ts'
import { fieldFaults, publishingFaults } from './faults.ts'
import { findRow } from './posts.ts'
import { openPost, requireRow } from './records.ts'
import { changePosts, columnsOf, revise } from './write.ts'

export interface Saving {
  fields: PostFields
  publish: boolean
  /** The post to change, and the revision that the author started from. */
  over?: { id: number; revision: number }
  sourceFile?: string
}

export async function savePost(context: Context, actor: string, saving: Saving): Promise<SavedPost> {
  const { fields, publish, over, sourceFile = null } = saving
  const post = await compose(context, fields)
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
    const before = over && (await requireRevision(context, over.id, over.revision))
    const taken = await slugFault(context, post.slug, before?.id)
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

async function requireRevision(context: Context, id: number, revision: number): Promise<Row<'posts'>> {
  const row = await requireRow(context, id)
  if (row.revision === revision) return row
  throw new CipherError(
    'conflict',
    `${row.updated_by ?? 'Someone'} changed this post after you opened it, so yours was not saved.`,
  )
}
