import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { recordAudit } from '../audit.ts'
import { cancelCampaignsOfPost } from '../campaigns/article.ts'
import { skipWaitingMail } from '../queue/status.ts'
import { findRow } from './posts.ts'
import { requireRow } from './records.ts'
import { changePosts, revise } from './write.ts'

export async function requireSlug(context: Context, slug: string): Promise<Row<'posts'>> {
  const row = await findRow(context, slug)
  if (!row) throw new CipherError('not_found', `There is no post called ${JSON.stringify(slug)}.`)
  return row
}

/** Makes a post a draft again. It is named by its id or by its slug. */
export function unpublishPost(
  context: Context,
  actor: string,
  name: number | string,
): Promise<{ id: number; slug: string; changed: boolean }> {
  return changePosts(context, async (context) => {
    const row = await (typeof name === 'number' ? requireRow(context, name) : requireSlug(context, name))
    const { id, slug } = row
    if (row.is_published) {
      await revise(context, actor, row, { is_published: 0 })
      await recordAudit(context, actor, 'post.unpublish', { id, slug })
    }
    return { id, slug, changed: row.is_published === 1 }
  })
}

export function featurePost(context: Context, actor: string, id: number): Promise<void> {
  return changePosts(context, async (context) => {
    const { slug, is_published, is_featured } = await requireRow(context, id)
    if (!is_published) throw new CipherError('conflict', 'A draft cannot be featured. Publish it first.')
    if (is_featured) return
    await context.db.updateTable('posts').set({ is_featured: 0 }).where('is_featured', '=', 1).execute()
    await context.db.updateTable('posts').set({ is_featured: 1 }).where('id', '=', id).execute()
    await recordAudit(context, actor, 'post.feature', { id, slug })
  })
}

export async function deleteDraft(context: Context, actor: string, id: number): Promise<void> {
  const cancelled = await changePosts(context, async (context) => {
    const { slug, title, is_published } = await requireRow(context, id)
    if (is_published) throw new CipherError('conflict', 'A published post cannot be deleted. Unpublish it first.')
    await context.db.deleteFrom('posts').where('id', '=', id).execute()
    await recordAudit(context, actor, 'post.delete', { id, slug, title })
    return cancelCampaignsOfPost(context, id, actor)
  })
  for (const campaignId of cancelled) await skipWaitingMail(context, campaignId)
}
