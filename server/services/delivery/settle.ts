import type { Updateable } from 'kysely'
import { hour, minute, second } from '../../../client/shared/durations.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import type { Outcome } from '../../mail/transport.ts'
import { raiseAlert } from '../alerts.ts'
import { pauseForRelay, reopenIfSent, requireCampaign } from '../campaigns/status.ts'
import { retryWindow } from '../queue/queue.ts'
import { suppressDeadAddress } from '../subscribers/unsubscribe.ts'
import type { ClaimedMail } from './claim.ts'

export interface Attempt {
  mail: ClaimedMail
  outcome: Outcome
  startedAt: number
}

type Change = Updateable<Tables['mails']>

const backOff = [2 * second, 5 * second, 10 * second, 30 * second, minute, 5 * minute, 15 * minute, 30 * minute]
const blockedRetryDelay = minute

/** Records what came of one attempt, and does what follows from it. */
export async function settle(context: Context, attempt: Attempt): Promise<void> {
  const { mail, outcome } = attempt
  const now = context.clock.now()

  switch (outcome.kind) {
    case 'sent':
      return finish(context, attempt, { status: 'sent', failure: null })
    case 'unknown':
      return finish(context, attempt, { status: 'unknown', failure: null })
    case 'dead_address':
      // An admin's typo in a test, or a visitor's in an enquiry, is no word on a subscriber's consent to be mailed.
      if (mail.kind === 'campaign') await suppressDeadAddress(context, mail.recipient, outcome.detail)
      return finish(context, attempt, { status: 'failed', failure: 'dead_address' })
    case 'refused':
      if (await isPausedByRelay(context, mail)) return requeue(context, attempt, { due_at: now, failure: 'refused' })
      return finish(context, attempt, { status: 'failed', failure: 'refused' })
    case 'deferred': {
      const giveUpAt = mail.give_up_at ?? now + retryWindow
      if (now >= giveUpAt) return finish(context, attempt, { status: 'failed', failure: 'expired' })
      const dueAt = Math.min(now + (backOff[mail.deferrals] ?? hour), giveUpAt)
      return requeue(context, attempt, { due_at: dueAt, give_up_at: giveUpAt, deferrals: mail.deferrals + 1 })
    }
    case 'relay_busy':
      // To the back of the queue, in case it is this one mail that the relay chokes on.
      return requeue(context, attempt, { due_at: now })
    case 'relay_blocked':
      if (mail.campaign_id === null) await raiseAlert(context, 'relay_blocked', `Mail is waiting. ${outcome.detail}`)
      else await pauseForRelay(context, mail.campaign_id, outcome.detail)
      return requeue(context, attempt, { due_at: mail.campaign_id === null ? now + blockedRetryDelay : now })
  }
}

async function finish(context: Context, attempt: Attempt, change: Change): Promise<void> {
  await update(context, attempt, { ...change, finished_at: context.clock.now() })
  const { kind, message_id } = attempt.mail
  if (change.status === 'failed' && (kind === 'enquiry' || kind === 'notice')) {
    await raiseAlert(context, 'staff_mail_failed', `Mail to the sales address failed. ${attempt.outcome.detail}`)
  }
  if (kind !== 'confirmation' && kind !== 'link') return
  // These hold a token, and are never read again.
  await context.db.updateTable('messages').set({ html: '', text: '' }).where('id', '=', message_id).execute()
}

async function requeue(context: Context, attempt: Attempt, change: Change): Promise<void> {
  const { campaign_id } = attempt.mail
  const isCancelled = campaign_id !== null && (await requireCampaign(context, campaign_id)).status === 'cancelled'
  const isChanged = await update(context, attempt, {
    ...change,
    status: isCancelled ? 'skipped' : 'waiting',
    finished_at: null,
  })
  // A late answer can show that mail which had been given up as unknown never left.
  if (isChanged && campaign_id !== null) await reopenIfSent(context, campaign_id)
}

/** An answer still counts after another sender has marked the row unknown, but not once it has been claimed anew. */
async function update({ db }: Context, { mail, outcome }: Attempt, change: Change): Promise<boolean> {
  // If an admin has just asked for a resend and the first one then turns out to have arrived, the resend is called off.
  const open =
    change.status === 'sent' ? (['sending', 'unknown', 'waiting'] as const) : (['sending', 'unknown'] as const)
  const { numUpdatedRows } = await db
    .updateTable('mails')
    .set({ ...change, detail: outcome.detail })
    .where('id', '=', mail.id)
    .where('claim_epoch', '=', mail.claim_epoch)
    .where('status', 'in', open)
    .executeTakeFirst()
  return numUpdatedRows > 0
}

async function isPausedByRelay(context: Context, { campaign_id }: ClaimedMail): Promise<boolean> {
  return campaign_id !== null && (await requireCampaign(context, campaign_id)).paused_by === 'relay'
}
