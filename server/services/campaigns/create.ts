import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { routeOf, storeMessage } from '../queue/queue.ts'
import { toStored } from '../subscribers/list-mask.ts'
import { storeLinks } from '../tracking/links.ts'
import type { Content, Label, StoredContent } from './content.ts'
import { updatePictureExposure } from './exposure.ts'
import { toEnrol } from './lists.ts'
import type { Campaign } from './status.ts'

interface NewCampaign extends Partial<Pick<Campaign, 'resend_of' | 'announces_revision' | 'route'>> {
  lists: readonly string[]
  /** Null is at once. */
  startsAt: number | null
}

/** Call it in a transaction. Its recipients are enrolled afterwards. */
export async function createCampaign(
  context: Context,
  label: Label,
  stored: StoredContent,
  message: Message,
  campaign: NewCampaign,
): Promise<number> {
  const status = campaign.startsAt === null ? 'sending' : 'scheduled'
  const id = await writeCampaign(context, label, stored, message, { ...campaign, status, is_unapproved: 0 })
  await storeLinks(context, id, message)
  await updatePictureExposure(context, id)
  return id
}

/** The campaign that a first request for approval is about. It has no mail, and nothing but `createCampaign` starts it. */
export function saveUnapproved(
  context: Context,
  content: Content,
  stored: StoredContent,
  campaign: NewCampaign,
): Promise<number> {
  const message = { ...content.render('subscribers'), view_token: null }
  return writeCampaign(context, content, stored, message, { ...campaign, status: 'draft', is_unapproved: 1 })
}

export async function deleteUnapproved({ db }: Context, { id, message_id }: Campaign): Promise<void> {
  await db.deleteFrom('campaigns').where('id', '=', id).execute()
  await db.deleteFrom('messages').where('id', '=', message_id).execute()
}

/** It takes the place of the content's unapproved campaign, so the id in a request's link and hold stays good. */
async function writeCampaign(
  context: Context,
  label: Label,
  { key, revision }: StoredContent,
  message: Message,
  { lists, startsAt, resend_of = null, ...columns }: NewCampaign & Pick<Campaign, 'status' | 'is_unapproved'>,
): Promise<number> {
  const { db, config, clock } = context
  const now = clock.now()
  const stored = toStored(lists)
  const unapproved = await db
    .selectFrom('campaigns')
    .select(['id', 'message_id'])
    .where((eb) => eb.and({ content_key: key, is_unapproved: 1 }))
    .executeTakeFirst()
  const messageId = await storeMessage(context, message)
  const values = {
    content_key: key,
    briefing_date: label.briefingDate,
    briefing_kind: label.briefingKind,
    message_id: messageId,
    name: label.name,
    subject: label.subject,
    route: routeOf(config),
    reason: null,
    resend_of,
    ...stored,
    afresh_lists: stored.lists,
    afresh_private_lists: stored.private_lists,
    ...toEnrol(lists),
    due_at: startsAt ?? now,
    ...columns,
  }
  const { id } = await db
    .insertInto('campaigns')
    .values({ id: unapproved?.id, created_at: now, ...values })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .returning('id')
    .executeTakeFirstOrThrow()
  await db.updateTable('messages').set({ version_of: id, revision }).where('id', '=', messageId).execute()
  if (unapproved) await db.deleteFrom('messages').where('id', '=', unapproved.message_id).execute()
  return id
}
