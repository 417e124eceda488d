import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { createCampaign } from './create.ts'
import { noticeKeyOf } from './reach.ts'
import { listCampaignsOf, replaceMessage } from './revise.ts'
import { type Campaign, isOver, markCancelled } from './status.ts'

// The notice of a correction is a campaign, so it is paced, paused, counted and unsubscribed from like any other.

export async function findNotice(
  context: Context,
  corrected: Campaign,
  revision: number,
): Promise<Campaign | undefined> {
  const notices = await listCampaignsOf(context, noticeKeyOf(corrected.content_key))
  return notices.find(({ announces_revision, route }) => announces_revision === revision && route === corrected.route)
}

/** A notice that is still going out, or is retried, must not spread a text that has been replaced since. */
export async function reviseNotices(
  context: Context,
  key: string,
  render: (subject: string) => Promise<Message>,
  revision: number,
): Promise<void> {
  for (const notice of await listCampaignsOf(context, noticeKeyOf(key))) {
    await replaceMessage(context, notice, await render(notice.subject), revision)
  }
}

interface Notice {
  message: Message
  revision: number
  lists: string[]
}

/**
 * Queues a notice in place of any unfinished one, whose readers it includes. Call it in a transaction, and afterwards
 * enrol the new one and skip the waiting mail of those that it `replaced`.
 */
export async function createNotice(
  context: Context,
  { id: correctedId, content_key, route }: Campaign,
  { message, revision, lists }: Notice,
): Promise<{ id: number; replaced: number[] }> {
  const key = noticeKeyOf(content_key)
  const unfinished = (await listCampaignsOf(context, key)).filter((notice) => !isOver(notice))
  for (const { id } of unfinished) await markCancelled(context, id, 'A later correction took its place.')

  const name = `Correction of campaign ${correctedId}`
  const label = { name, subject: message.subject, briefingDate: null, briefingKind: null }
  const columns = { lists, route, startsAt: null, announces_revision: revision }
  const id = await createCampaign(context, label, { key, revision }, message, columns)
  return { id, replaced: unfinished.map(({ id }) => id) }
}
