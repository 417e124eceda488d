import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { transact } from '../../transact.ts'
import { routeOf, storeMessage } from '../delivery/queue.ts'
import { recordAudit } from '../maintenance/audit.ts'
import { fromMask } from '../subscribers/list-mask.ts'
import type { Content } from './content.ts'
import { hurryDeferredMail } from './control.ts'
import { enrolRecipients } from './enrol.ts'
import { type Plan, planSend, type SendRequest } from './plan.ts'
import { type Campaign, markSending } from './status.ts'

export interface StartedSend {
  campaignId: number
  plan: Plan
}

/** Queues the campaign, or takes up the one that this content already has. A sender does the rest. */
export async function startSend(context: Context, content: Content, request: SendRequest): Promise<StartedSend> {
  const message = content.render('subscribers')

  // The match and the new campaign are one transaction, so two sends at once make one campaign.
  const started = await transact(context, async (context) => {
    const plan = await planSend(context, content, request)
    if (plan.action === 'nothing') return { campaignId: plan.campaign.id, plan }

    const campaignId = plan.campaign
      ? await continueCampaign(context, plan.campaign, plan.lists)
      : await createCampaign(context, content, message, plan.lists, request.resend)
    await recordAudit(context, request.actor, 'campaign.send', {
      campaign_id: campaignId,
      subject: plan.subject,
      action: plan.action,
      lists: fromMask(plan.lists),
    })
    if (plan.overridden.length > 0) {
      await recordAudit(context, request.actor, 'campaign.override', {
        campaign_id: campaignId,
        checks: plan.overridden,
      })
    }
    return { campaignId, plan }
  })

  if (started.plan.action === 'nothing') return started
  await enrolRecipients(context, started.campaignId)
  await hurryDeferredMail(context, started.campaignId)
  return started
}

async function createCampaign(
  context: Context,
  content: Content,
  message: Message,
  lists: number,
  resendOf?: number,
): Promise<number> {
  const now = context.clock.now()
  await content.storePictures(context)
  const { id } = await context.db
    .insertInto('campaigns')
    .values({
      content_key: await content.store(context),
      briefing_date: content.briefingDate,
      resend_of: resendOf ?? null,
      message_id: await storeMessage(context, message),
      name: content.name,
      subject: content.subject,
      route: routeOf(context.config),
      status: 'sending',
      lists,
      afresh_lists: lists,
      lists_to_enrol: lists,
      created_at: now,
      due_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  return id
}

async function continueCampaign(context: Context, campaign: Campaign, addedLists: number): Promise<number> {
  const { id, lists, lists_to_enrol, due_at } = campaign
  await markSending(context, id)
  const change = addedLists
    ? { lists: lists | addedLists, lists_to_enrol: lists_to_enrol | addedLists, enrolled_up_to: 0 }
    : // Cron trying again every few minutes must not keep stale news from ever counting as overdue.
      { due_at }
  await context.db.updateTable('campaigns').set(change).where('id', '=', id).execute()
  return id
}
