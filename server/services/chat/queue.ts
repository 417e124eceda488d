import type { ChatNotice } from '../../chat/notice.ts'
import type { Context } from '../../context.ts'

interface QueuedNotice extends ChatNotice {
  /** The submission that the notice quotes. Deleting it withdraws the notice. */
  submissionId?: number
}

/** Call it in the transaction of what it announces. The server posts it; with no webhook set, it does nothing. */
export async function queueChatNotice(
  { config, db, clock }: Context,
  { title, text, link, submissionId }: QueuedNotice,
): Promise<void> {
  if (!config.chatWebhookUrl) return
  const now = clock.now()
  await db
    .insertInto('chat_notices')
    .values({
      submission_id: submissionId,
      title,
      text,
      link: link ? new URL(link, config.baseUrl).href : null,
      created_at: now,
      due_at: now,
    })
    .execute()
}
