import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { endWaitingRequest } from './approval/requests.ts'
import { listCampaignsOf } from './revise.ts'
import { type Campaign, isOver, markCancelled, markPaused } from './status.ts'

// A post's mail links to its article, so it may only go out while that is published.

export function postKeyOf(id: number | string): string {
  return `post:${id}`
}

/** Null for the key of anything but one of the site's posts. */
export function postIdIn(key: string): number | null {
  return Number(/^post:(\d+)$/.exec(key)?.[1]) || null
}

export async function pauseCampaignsOfPost(context: Context, postId: number): Promise<void> {
  for (const { id } of await listCampaignsOf(context, postKeyOf(postId))) await pauseForDraftArticle(context, id)
}

export function pauseForDraftArticle(context: Context, id: number): Promise<boolean> {
  const reason = 'Its post was unpublished, so the link in the mail would lead nowhere. Publish it, and then resume.'
  return markPaused(context, id, 'admin', reason)
}

/** Returns their ids, for the caller to skip their waiting mail once the transaction is over. */
export async function cancelCampaignsOfPost(context: Context, postId: number, actor: string): Promise<number[]> {
  await endWaitingRequest(context, postKeyOf(postId), 'withdrawn', actor, 'Its post was deleted.')
  const unfinished = (await listCampaignsOf(context, postKeyOf(postId))).filter((campaign) => !isOver(campaign))
  for (const { id } of unfinished) await markCancelled(context, id, 'Its post was deleted.')
  return unfinished.map(({ id }) => id)
}

export async function hasDraftArticle({ db }: Context, { content_key }: Campaign): Promise<boolean> {
  const postId = postIdIn(content_key)
  if (!postId) return false
  const post = await db.selectFrom('posts').select('is_published').where('id', '=', postId).executeTakeFirst()
  return post?.is_published === 0
}

export async function requirePublishedArticle(context: Context, campaign: Campaign): Promise<void> {
  if (!(await hasDraftArticle(context, campaign))) return
  const { id } = campaign
  const message = `The post of campaign ${id} is a draft, so the mail's link would lead nowhere. Publish it first.`
  throw new CipherError('conflict', message)
}
