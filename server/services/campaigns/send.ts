import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { hurryDeferredMail } from '../queue/status.ts'
import { toStored } from '../subscribers/list-mask.ts'
import { passGate } from './approval/gate.ts'
import { sizeWarnings } from './checks.ts'
import type { Content } from './content.ts'
import { createCampaign } from './create.ts'
import { enrolRecipients } from './enrol.ts'
import { updatePictureExposure } from './exposure.ts'
import type { Held } from './hold.ts'
import { listsOf, listsToEnrol, toEnrol } from './lists.ts'
import { changeOf, decideSend, isNewMail, type Plan, type SendRequest } from './plan.ts'
import { reviseCampaigns } from './revise.ts'
import { type Campaign, markScheduled, markSending } from './status.ts'

interface StartedSend {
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
    const held = await passGate(context, changeOf(content, decision, request), request)
    if (held) return held
    const campaignId = await carryOut(context, content, message, decision, request)
    const isNew = decision.action === 'create'
    const ofArchive =
      request.publish && content.publish ? await content.publish(context, campaignId, request.actor, isNew) : []
    if (isNewMail(decision)) await content.linkToSite?.(context)
    await content.rememberLayout?.(context, request.actor)
    await content.afterQueueing?.(context)
    return { campaignId, plan: { ...decision, warnings: [...decision.warnings, ...ofArchive] } }
  })
  if ('hold' in started || started.plan.action === 'nothing') return started

  const { campaignId, plan } = started
  if (!plan.staysPaused) {
    await enrolRecipients(context, campaignId)
    await hurryDeferredMail(context, campaignId)
  }
  const ofSize = isNewMail(plan) ? sizeWarnings(context.config, message) : []
  return { campaignId, plan: { ...plan, warnings: [...plan.warnings, ...ofSize] } }
}

/** Returns the campaign's id. */
async function carryOut(
  context: Context,
  content: Content,
  message: Message,
  plan: Plan,
  request: SendRequest,
): Promise<number> {
  const { actor, resend } = request
  if (plan.action === 'nothing') return plan.campaign.id
  if (plan.action === 'create') {
    await content.storePictures(context)
    const campaign = { lists: plan.lists, startsAt: plan.startsAt, resend_of: resend }
    const id = await createCampaign(context, content, await content.store(context, actor), message, campaign)
    await audit(context, actor, id, plan)
    return id
  }
  if (!plan.staysPaused) await continueCampaign(context, plan.campaign, plan)
  if (plan.change) await reviseCampaigns(context, content, actor)
  else if (plan.action === 'add_lists') await updatePictureExposure(context, plan.campaign.id)
  await audit(context, actor, plan.campaign.id, plan)
  return plan.campaign.id
}

async function continueCampaign(context: Context, campaign: Campaign, { lists, startsAt }: Plan): Promise<void> {
  const { id, due_at } = campaign
  const update = context.db.updateTable('campaigns').where('id', '=', id)
  await (startsAt === null ? markSending(context, id) : markScheduled(context, id, startsAt))

  if (lists.length > 0) {
    const added = {
      ...toStored([...listsOf(campaign), ...lists]),
      ...toEnrol([...listsToEnrol(campaign), ...lists]),
      enrolled_up_to: 0,
    }
    await update.set(added).execute()
  } else if (startsAt === null) {
    // Cron trying again every few minutes must not keep stale news from ever counting as overdue.
    await update.set({ due_at }).execute()
  }
}

async function audit(context: Context, actor: string, campaignId: number, plan: Plan): Promise<void> {
  const { subject, action, lists, overridden } = plan
  await recordAudit(context, actor, 'campaign.send', {
    campaign_id: campaignId,
    subject,
    action,
    lists,
  })
  if (overridden.length > 0) {
    await recordAudit(context, actor, 'campaign.override', { campaign_id: campaignId, checks: overridden })
  }
}
