import type { SelectQueryBuilder } from 'kysely'
import type { Progress } from '../../../client/shared/campaign.ts'
import type { MailStatus } from '../../../db/tables/mail.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'

const maxListedMails = 200

/** Mails that were queued together: a campaign's, or some single ones. */
export type Batch = { campaignId: number } | { campaignId: null; mailIds: number[] }

export interface Undelivered {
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
    .select(['recipient as email', 'status', 'detail as reason'])
    .where('status', 'in', ['failed', 'unknown'])
    .orderBy('status', 'desc')
    .orderBy('id')
    .limit(limit)
    .execute()
}
