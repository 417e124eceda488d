import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { routeOf, storeMessage } from '../queue/queue.ts'
import { hurryDeferredMail } from '../queue/status.ts'
import { fromMask } from '../subscribers/list-mask.ts'
import { storeLinks } from '../tracking/links.ts'
import { sizeWarnings } from './checks.ts'
import type { Content } from './content.ts'
import { enrolRecipients } from './enrol.ts'
import type { Held } from './hold.ts'
import { type Decision, decideSend, type Plan, type SendRequest } from './plan.ts'
import { type Campaign, markScheduled, markSending } from './status.ts'

export interface StartedSend {
  campaignId: number
  plan: Plan
}

/** Queues the campaign, or takes up the one that this content already has. A sender does the rest. */
export async function startSend(context: Context, content: Content, request: SendRequest): Promise<StartedSend | Held> {
  const message = content.render('subscribers')

  // The match and the new campaign are one transaction, so two sends at once make one campaign.
  const started = await transact(context, async (context): Promise<StartedSend | Held> => {
    const decision = await decideSend(context, content, request)
    if ('hold' in decision) return decision
    const campaignId =
      decision.campaign?.id ?? (await createCampaign(context, content, message, decision, request.resend))
    if (decision.action !== 'nothing') {
      if (decision.campaign) await continueCampaign(context, decision.campaign, decision)
      await audit(context, request.actor, campaignId, decision)
    }
    const isNew = decision.action === 'create'
    const ofArchive =
      request.publish && content.publish ? await content.publish(context, campaignId, request.actor, isNew) : []
    await content.rememberLayout?.(context, request.actor)
    return { campaignId, plan: { ...decision, warnings: [...(content.warnings ?? []), ...ofArchive] } }
  })
  if ('hold' in started || started.plan.action === 'nothing') return started

  const { campaignId, plan } = started
  await enrolRecipients(context, campaignId)
  await hurryDeferredMail(context, campaignId)
  const ofSize = plan.campaign ? [] : sizeWarnings(context.config, message)
  return { campaignId, plan: { ...plan, warnings: [...plan.warnings, ...ofSize] } }
}

async function createCampaign(
  context: Context,
  content: Content,
  message: Message,
  { lists, startsAt }: Decision,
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
      status: startsAt === null ? 'sending' : 'scheduled',
      lists,
      afresh_lists: lists,
      lists_to_enrol: lists,
      created_at: now,
      due_at: startsAt ?? now,
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  await storeLinks(context, id, message)
  return id
}

async function continueCampaign(context: Context, campaign: Campaign, { lists, startsAt }: Decision): Promise<void> {
  const { id, due_at } = campaign
  const update = context.db.updateTable('campaigns').where('id', '=', id)
  await (startsAt === null ? markSending(context, id) : markScheduled(context, id, startsAt))

  if (lists !== 0) {
    const added = { lists: campaign.lists | lists, lists_to_enrol: campaign.lists_to_enrol | lists, enrolled_up_to: 0 }
    await update.set(added).execute()
  } else if (startsAt === null) {
    // Cron trying again every few minutes must not keep stale news from ever counting as overdue.
    await update.set({ due_at }).execute()
  }
}

async function audit(context: Context, actor: string, campaignId: number, decision: Decision): Promise<void> {
  const { subject, action, lists, overridden } = decision
  await recordAudit(context, actor, 'campaign.send', {
    campaign_id: campaignId,
    subject,
    action,
    lists: fromMask(lists),
  })
  if (overridden.length > 0) {
    await recordAudit(context, actor, 'campaign.override', { campaign_id: campaignId, checks: overridden })
  }
}
