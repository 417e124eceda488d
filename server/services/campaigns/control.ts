import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact, writeInBulk } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import {
  type Campaign,
  markCancelled,
  markPaused,
  markScheduled,
  markSending,
  reopenIfSent,
  requireCampaign,
  skipWaitingMail,
} from './status.ts'

const rowsAStep = 500

/** What is in flight is finished, and nothing more is claimed. */
export function pauseCampaign(context: Context, id: number, actor: string): Promise<void> {
  return control(context, id, actor, 'pause', ['sent', 'cancelled'], (context) =>
    markPaused(context, id, 'admin', 'An admin paused it.'),
  )
}

/** One whose time is still to come goes back to waiting for it. */
export async function resumeCampaign(context: Context, id: number, actor: string): Promise<void> {
  await control(context, id, actor, 'resume', ['cancelled'], async (context, { status, due_at }) => {
    if (status === 'sent') return false
    return due_at > context.clock.now() ? markScheduled(context, id, due_at) : markSending(context, id)
  })
  await hurryDeferredMail(context, id)
}

/** Does not wait for a scheduled campaign's time. */
export function startCampaignNow(context: Context, id: number, actor: string): Promise<void> {
  return control(context, id, actor, 'start', ['sent', 'cancelled'], (context) => markSending(context, id))
}

export async function cancelCampaign(context: Context, id: number, actor: string): Promise<void> {
  await control(context, id, actor, 'cancel', ['sent'], (context) =>
    markCancelled(context, id, 'An admin cancelled it.'),
  )
  await skipWaitingMail(context, id)
}

/**
 * Queues the failed mails again, all but those to dead addresses, and returns how many. Mail whose fate is unknown may
 * have arrived, so it is only included on request.
 */
export async function retryCampaign(context: Context, id: number, actor: string, unknownToo: boolean): Promise<number> {
  await control(context, id, actor, unknownToo ? 'retry_unknown' : 'retry', ['cancelled'], async (context, campaign) =>
    campaign.paused_by === 'relay' ? markSending(context, id) : true,
  )

  let queued = 0
  let after = 0
  await writeInBulk(context, async (context) => {
    const { db, clock } = context
    const some = db
      .selectFrom('mails')
      .select('id')
      .where('campaign_id', '=', id)
      .where('status', 'in', unknownToo ? ['failed', 'unknown'] : ['failed'])
      .where('failure', 'is not', 'dead_address')
      // A sender is at work meanwhile, and a row that fails again must not be picked up twice.
      .where('id', '>', after)
    const rows = await db
      .updateTable('mails')
      .set({ status: 'waiting', due_at: clock.now(), deferrals: 0, give_up_at: null, finished_at: null })
      .where('id', 'in', some.orderBy('id').limit(rowsAStep))
      .returning('id')
      .execute()
    if (rows.length === 0) return 'done'
    if (await reopenIfSent(context, id)) await markSending(context, id)
    queued += rows.length
    after = Math.max(...rows.map((row) => row.id))
    return 'more'
  })
  return queued
}

/** Whoever runs a send again wants it tried now, and not when the back-off says. */
export function hurryDeferredMail(context: Context, id: number): Promise<void> {
  const now = context.clock.now()
  let left = Number.POSITIVE_INFINITY
  return writeInBulk(context, async ({ db }) => {
    const later = db
      .selectFrom('mails')
      .where('campaign_id', '=', id)
      .where('status', '=', 'waiting')
      .where('due_at', '>', now)
    // Counted once, since a sender at work may defer the same rows again.
    const { count } = await later.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
    left = Math.min(left, count) - rowsAStep
    await db.updateTable('mails').set({ due_at: now }).where('id', 'in', later.select('id').limit(rowsAStep)).execute()
    return left > 0 ? 'more' : 'done'
  })
}

function control(
  context: Context,
  id: number,
  actor: string,
  action: string,
  refusedWhen: Campaign['status'][],
  change: (context: Context, campaign: Campaign) => Promise<boolean>,
): Promise<void> {
  return transact(context, async (context) => {
    const campaign = await requireCampaign(context, id)
    if (refusedWhen.includes(campaign.status)) {
      throw new CipherError('conflict', `Campaign ${id} has already been ${campaign.status}, so nothing was changed.`)
    }
    if (await change(context, campaign)) await recordAudit(context, actor, `campaign.${action}`, { campaign_id: id })
  })
}
