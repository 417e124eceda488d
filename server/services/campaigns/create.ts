import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { routeOf, storeMessage } from '../queue/queue.ts'
import { toStored } from '../subscribers/list-mask.ts'
import { storeLinks } from '../tracking/links.ts'
import type { Label, StoredContent } from './content.ts'
import { settlePictures } from './exposure.ts'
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
  { key, revision }: StoredContent,
  message: Message,
  { lists, startsAt, ...columns }: NewCampaign,
): Promise<number> {
  const { db, config, clock } = context
  const now = clock.now()
  const stored = toStored(lists)
  const messageId = await storeMessage(context, message)
  const { id } = await db
    .insertInto('campaigns')
    .values({
      content_key: key,
      briefing_date: label.briefingDate,
      briefing_kind: label.briefingKind,
      message_id: messageId,
      name: label.name,
      subject: label.subject,
      route: routeOf(config),
      status: startsAt === null ? 'sending' : 'scheduled',
      ...stored,
      afresh_lists: stored.lists,
      afresh_private_lists: stored.private_lists,
      ...toEnrol(lists),
      created_at: now,
      due_at: startsAt ?? now,
      ...columns,
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  await db.updateTable('messages').set({ version_of: id, revision }).where('id', '=', messageId).execute()
  await storeLinks(context, id, message)
  await settlePictures(context, id)
  return id
}
