import { rmSync } from 'node:fs'
import { sql } from 'kysely'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { raiseAlert } from '../alerts.ts'
import { outboxFileOf } from '../queue/mail-name.ts'
import { queueMail, routeOf, type SingleMail } from '../queue/queue.ts'
import { skipMails } from '../queue/status.ts'
import { wipeMails } from '../queue/wipe.ts'

interface MailOfSubmission {
  id: number
  isLostReply: boolean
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
export async function withdrawMail(context: Context, submissionId: number, kinds: SingleMail['kind'][]): Promise<void> {
  const mails = await context.db
    .selectFrom('submission_mails')
    .innerJoin('mails', 'mails.id', 'mail_id')
    .select('id')
    .where('submission_id', '=', submissionId)
    .where('kind', 'in', kinds)
    .execute()
  await skipMails(
    context,
    mails.map(({ id }) => id),
  )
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

async function finishedMail({ db, config }: Context, submissionId: number | null): Promise<MailOfSubmission[]> {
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
    .map(({ id, kind, status }) => ({ id, isLostReply: kind === 'reply' && status !== 'sent' }))
}

async function wipe(context: Context, mails: MailOfSubmission[]): Promise<void> {
  for (const { id } of mails) {
    await skipMails(context, [id])
    await wipeMails(context, sql`id = ${id}`, 'subject_and_body')
    await context.db.deleteFrom('submission_mails').where('mail_id', '=', id).execute()
    rmSync(outboxFileOf(context, id), { force: true })
  }
}
