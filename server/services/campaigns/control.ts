import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact, writeInBulk } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { hurryDeferredMail, retrySomeMails, skipWaitingMail } from '../queue/status.ts'
import { requireApproved } from './approval/hold.ts'
import { withdrawRequestOf } from './approval/requests.ts'
import { requirePublishedArticle } from './article.ts'
import { requireWithinCeilings } from './ceilings.ts'
import {
  type Campaign,
  markCancelled,
  markPaused,
  markScheduled,
  markSending,
  reopenIfSent,
  requireCampaign,
} from './status.ts'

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
  await control(context, id, actor, 'cancel', ['sent'], async (context) => {
    await withdrawRequestOf(context, id, actor)
    return markCancelled(context, id, 'An admin cancelled it.')
  })
  await skipWaitingMail(context, id)
}

/**
 * Queues the failed mails again, all but those to dead addresses, and returns how many. Mail whose fate is unknown may
 * have arrived, so it is only included on request.
 */
export async function retryCampaign(context: Context, id: number, actor: string, unknownToo: boolean): Promise<number> {
  await control(context, id, actor, unknownToo ? 'retry_unknown' : 'retry', ['cancelled'], async (context, campaign) =>
    campaign.paused_by === 'relay' || campaign.paused_by === 'bounces' ? markSending(context, id) : true,
  )

  let queued = 0
  let after = 0
  await writeInBulk(context, async (context) => {
    // A sender is at work meanwhile, and a mail that fails again must not be picked up twice.
    const ids = await retrySomeMails(context, id, unknownToo ? ['failed', 'unknown'] : ['failed'], after)
    if (ids.length === 0) return 'done'
    if (await reopenIfSent(context, id)) await markSending(context, id)
    queued += ids.length
    after = Math.max(...ids)
    return 'more'
  })
  return queued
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
    if (action === 'pause' && campaign.is_unapproved) requireApproved(campaign)
    if (action !== 'pause' && action !== 'cancel') {
      requireApproved(campaign)
      await requirePublishedArticle(context, campaign)
      await requireWithinCeilings(context, campaign)
    }
    if (await change(context, campaign)) await recordAudit(context, actor, `campaign.${action}`, { campaign_id: id })
  })
}
