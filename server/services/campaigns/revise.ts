import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { storeMessage } from '../queue/queue.ts'
import { storeLinks } from '../tracking/links.ts'
import type { Content } from './content.ts'
import { updatePictureExposure } from './exposure.ts'
import { type Campaign, isOver } from './status.ts'

/** Oldest first, rehearsals included. One that was never approved is left out, so that no send continues it. */
export function listCampaignsOf({ db }: Context, contentKey: string): Promise<Campaign[]> {
  const ofContent = db.selectFrom('campaigns').selectAll().where('content_key', '=', contentKey)
  return ofContent.where('is_unapproved', '=', 0).orderBy('id').execute()
}

/** What a campaign mails from now on. */
export function currentMessage({ db }: Context, { message_id }: Campaign): Promise<Row<'messages'>> {
  return db.selectFrom('messages').selectAll().where('id', '=', message_id).executeTakeFirstOrThrow()
}

/**
 * Stores the content, and has all its campaigns mail it from now on: finished ones too, since they may be retried.
 * Call it in a transaction.
 */
export async function reviseCampaigns(context: Context, content: Content, actor: string): Promise<void> {
  await content.storePictures(context)
  const { key, revision } = await content.store(context, actor)
  const { name, subject, briefingDate: briefing_date, briefingKind: briefing_kind } = content
  for (const campaign of await listCampaignsOf(context, key)) {
    await replaceMessage(context, campaign, content.render('subscribers'), revision)
    await context.db
      .updateTable('campaigns')
      // A finished campaign is still listed under the subject that it went out with.
      .set({ name, briefing_date, briefing_kind, ...(!isOver(campaign) && { subject }) })
      .where('id', '=', campaign.id)
      .execute()
  }
}

/** No row of `mails` changes: each takes its campaign's message when it is claimed, and so records what it carried. */
export async function replaceMessage(
  context: Context,
  { id }: Campaign,
  message: Message,
  revision: number,
): Promise<void> {
  const message_id = await storeMessage(context, { ...message, version_of: id, revision })
  await context.db.updateTable('campaigns').set({ message_id }).where('id', '=', id).execute()
  await storeLinks(context, id, message)
  await updatePictureExposure(context, id)
}
