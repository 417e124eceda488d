import type { SelectQueryBuilder } from 'kysely'
import type { Progress } from '../../../client/shared/campaign.ts'
import type { MailStatus } from '../../../db/tables/mail.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { readLease } from './lease.ts'
import { recipientOfMail } from './recipient.ts'

const maxListedMails = 200

/** Mails that were queued together: a campaign's, or some single ones. */
export type Batch = { campaignId: number } | { campaignId: null; mailIds: number[] }

interface Undelivered {
  email: string
  status: MailStatus
  reason: string | null
}

export function mailsOf({ db }: Context, batch: Batch): SelectQueryBuilder<Tables, 'mails', object> {
  const mails = db.selectFrom('mails')
  return batch.campaignId === null
    ? mails.where('id', 'in', batch.mailIds)
    : mails.where('campaign_id', '=', batch.campaignId)
}

export async function readProgress(context: Context, batch: Batch): Promise<Progress> {
  const counts = await mailsOf(context, batch)
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .groupBy('status')
    .execute()
  const progress = { recipients: 0, waiting: 0, sent: 0, failed: 0, unknown: 0, skipped: 0 }
  for (const { status, count } of counts) {
    progress.recipients += count
    progress[status === 'sending' ? 'waiting' : status] += count
  }
  return progress
}

/** Who failed or is in doubt, and why. Those in doubt come first, since they need a decision. */
export function listUndelivered(
  context: Context,
  batch: Batch,
  limit: number = maxListedMails,
): Promise<Undelivered[]> {
  return mailsOf(context, batch)
    .select([recipientOfMail.as('email'), 'status', 'detail as reason'])
    .where('status', 'in', ['failed', 'unknown'])
    .orderBy('status', 'desc')
    .orderBy('id')
    .limit(limit)
    .execute()
}

/** How long a hitch may last before it counts, for a caller that began to wait at `since`. */
interface Patience {
  since: number
  duration: number
}

/** Why a batch's mail is not leaving, if anything keeps it. With `patience`, what may soon pass is left out. */
export async function findObstacle(context: Context, batch: Batch, patience?: Patience): Promise<string | null> {
  const mails = mailsOf(context, batch).select(['due_at', 'detail', 'route', 'is_held']).limit(1)
  const waiting = mails.where('status', '=', 'waiting').orderBy('due_at')
  const next = (await waiting.where('is_held', '=', 0).executeTakeFirst()) ?? (await waiting.executeTakeFirst())
  if (next?.route === 'relay' && !context.config.relay) return 'No relay is set: set CIPHER_SMTP_URL'

  const { trouble, trouble_since } = await readLease(context)
  if (!patience) return next ? (trouble ?? next.detail) : null

  const now = context.clock.now()
  if (trouble_since !== null && now - Math.max(trouble_since, patience.since) > patience.duration) return trouble
  const isLongWait = next && (next.is_held || next.due_at - now > patience.duration)
  return isLongWait && !(await mails.where('status', '=', 'sending').executeTakeFirst()) ? next.detail : null
}
