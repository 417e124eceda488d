import type { ReplyDraft, ReplyOutcome, Submission } from '../../../client/shared/admin/submissions.ts'
import { minute } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { replyMail } from '../../mail/templates/reply.tsx'
import { transact } from '../../transact.ts'
import { type Admin, actorOf } from '../admins/admin.ts'
import { recordAudit } from '../audit.ts'
import { queueSubmissionMail } from './mail.ts'
import { requireSubmission } from './records.ts'

/** Within this time, the same words again are a double click or a repeated request. */
const repeatWindow = 10 * minute

export function replyToSubmission(
  context: Context,
  admin: Admin,
  id: number,
  draft: ReplyDraft,
): Promise<ReplyOutcome> {
  // One transaction, so "replied" is never shown for a mail that was not queued.
  return transact(context, async (context) => {
    const { db, config, clock } = context
    const submission = await requireSubmission(context, id)
    await refuseDemoRow(context, id)
    const isRepeat = isJustSent(context, submission, draft)

    if (!isRepeat) {
      const [mail_id] = await queueSubmissionMail(context, id, {
        kind: 'reply',
        message: replyMail(config, draft),
        recipients: [submission.email],
        blindCopyTo: submission.email.toLowerCase() === config.salesEmail.toLowerCase() ? undefined : config.salesEmail,
      })
      await db
        .insertInto('submission_replies')
        .values({ ...draft, submission_id: id, mail_id, username: admin.username, written_at: clock.now() })
        .execute()
      await db
        .updateTable('submissions')
        .set({ status: 'replied', replied_at: clock.now(), replied_by_username: admin.username })
        .where('id', '=', id)
        .execute()
      await recordAudit(context, actorOf(admin), 'submissions.reply', { id })
    }
    return { submission: await requireSubmission(context, id), already_sent: isRepeat }
  })
}

async function refuseDemoRow({ db, config }: Context, id: number): Promise<void> {
  const row = await db.selectFrom('submissions').select('is_demo').where('id', '=', id).executeTakeFirstOrThrow()
  if (row.is_demo && (config.relay?.isRemote || config.transport === 'none')) {
    throw new CipherError('conflict', 'This is a demo submission, and those are never mailed through a real relay.')
  }
}

/** A reply that is still waiting counts however old it is, and one that may not have arrived can be sent again. */
function isJustSent({ clock }: Context, { replies }: Submission, draft: ReplyDraft): boolean {
  return replies
    .filter(({ subject, message }) => subject === draft.subject && message === draft.message)
    .filter(({ status }) => status !== 'failed' && status !== 'unknown')
    .some(({ status, written_at }) => status === 'waiting' || clock.now() - Date.parse(written_at) < repeatWindow)
}
