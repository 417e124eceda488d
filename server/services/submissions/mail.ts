import { rmSync } from 'node:fs'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { raiseAlert } from '../alerts.ts'
import { outboxFileOf } from '../outbox/file.ts'
import { queueMail, routeOf, type SingleMail } from '../queue/queue.ts'

interface MailOfSubmission {
  id: number
  message_id: number
}

/** Queues mail that quotes or answers a submission, and notes it down, so that it can be wiped with the submission. */
export function queueSubmissionMail(context: Context, submissionId: number, mail: SingleMail): Promise<number[]> {
  return transact(context, async (context) => {
    const mailIds = await queueMail(context, mail)
    const links = mailIds.map((mail_id) => ({ mail_id, submission_id: submissionId }))
    await context.db.insertInto('submission_mails').values(links).execute()
    return mailIds
  })
}

/** Calls off a submission's mail of these kinds, as far as it has not left. */
export async function withdrawMail({ db }: Context, submissionId: number, kinds: SingleMail['kind'][]): Promise<void> {
  await db
    .updateTable('mails')
    .set({ status: 'skipped' })
    .where('id', 'in', db.selectFrom('submission_mails').select('mail_id').where('submission_id', '=', submissionId))
    .where('kind', 'in', kinds)
    .where('status', 'in', ['waiting', 'sending'])
    .execute()
}

/** Wipes the text and the address from a submission's mail. A message that is still on its way to anyone is spared. */
export async function wipeFinishedMail(context: Context, submissionId: number): Promise<void> {
  await wipe(context, await finishedMail(context, submissionId))
}

/** Upkeep: wipes the replies that were still on their way when their submission was deleted, once they have left. */
export async function wipeMailOfDeletedSubmissions(context: Context): Promise<void> {
  // Looked at first without a transaction, since mostly there is none.
  if ((await finishedMail(context, null)).length === 0) return

  await transact(context, async (context) => {
    const mails = await finishedMail(context, null)
    if (mails.some(({ isLostReply }) => isLostReply)) {
      const message = 'A reply that was still waiting when its submission was deleted may not have been delivered.'
      await raiseAlert(context, 'reply_failed', message)
    }
    await wipe(context, mails)
  })
}

async function finishedMail(
  { db, config }: Context,
  submissionId: number | null,
): Promise<(MailOfSubmission & { isLostReply: boolean })[]> {
  const mails = await db
    .selectFrom('submission_mails')
    .innerJoin('mails', 'mails.id', 'mail_id')
    .select(['id', 'message_id', 'kind', 'status', 'route'])
    .where('submission_id', submissionId === null ? 'is' : '=', submissionId)
    .execute()
  const onTheirWay = mails
    .filter(({ status }) => status === 'waiting' || status === 'sending')
    // A rehearsal to the outbox never leaves once there is a relay.
    .filter(({ route }) => route === 'relay' || route === routeOf(config))
    .map(({ message_id }) => message_id)
  return mails
    .filter(({ message_id }) => !onTheirWay.includes(message_id))
    .map(({ id, message_id, kind, status }) => ({ id, message_id, isLostReply: kind === 'reply' && status !== 'sent' }))
}

async function wipe(context: Context, mails: MailOfSubmission[]): Promise<void> {
  const { db } = context
  for (const { id, message_id } of mails) {
    await db.updateTable('messages').set({ subject: '', html: '', text: '' }).where('id', '=', message_id).execute()
    const mail = db.updateTable('mails').where('id', '=', id)
    // The relay's answer often repeats the address.
    await mail.set({ recipient: '', blind_copy_of: null, detail: null }).execute()
    await mail.set({ status: 'skipped' }).where('status', 'in', ['waiting', 'sending']).execute()
    await db.deleteFrom('submission_mails').where('mail_id', '=', id).execute()
    rmSync(outboxFileOf(context, id), { force: true })
  }
}
