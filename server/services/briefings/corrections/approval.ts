import type { Context } from '../../../context.ts'
import type { Change, Terms } from '../../campaigns/approval/change.ts'
import { passGate } from '../../campaigns/approval/gate.ts'
import { listRequestsAbout } from '../../campaigns/approval/requests.ts'
import { countAudience, countStillToMail } from '../../campaigns/audience.ts'
import type { Held } from '../../campaigns/hold.ts'
import { addRevision, markCorrection } from '../store.ts'
import type { Correction, CorrectionPlan } from './plan.ts'

/** The correction as the approval gate sees it. */
export async function changeOf(context: Context, plan: CorrectionPlan, correction: Correction): Promise<Change> {
  const { campaign, content, lists, isChange, needsNote } = plan
  const notified = correction.notify ? plan.toNotify : 0
  const note = needsNote ? correction.note?.trim() : undefined
  return {
    kind: 'correction',
    campaign,
    content,
    altersMail: isChange || needsNote || notified > 0 || campaign.is_unapproved === 1,
    difference: plan.isNewText ? 'text' : null,
    lists,
    recipients: notified + (await countStillToMail(context, campaign)),
    terms: { note, notify: correction.notify, allow: plan.holds.map(({ check }) => check) },
  }
}

export async function passGateAsCorrection(
  context: Context,
  plan: CorrectionPlan,
  correction: Correction,
): Promise<Held | null> {
  const change = await changeOf(context, plan, correction)
  if (!plan.campaign.is_unapproved) return passGate(context, change, correction)

  // Nobody can see a briefing that was never approved. So it is mended at once, and its send is asked for again.
  const { stored, document } = plan
  if (plan.isNewText)
    await markCorrection(context, await addRevision(context, stored, document, correction.actor), null)
  const asked: Partial<Terms> = JSON.parse((await listRequestsAbout(context, stored.key)).at(-1)?.terms ?? '{}')
  const terms = { ...asked, allow: [...new Set([...(asked.allow ?? []), ...change.terms.allow])] }
  const recipients = await countAudience(context, plan.lists)
  const send = { ...change, kind: 'send', campaign: null, recipients, terms } as const
  return passGate(context, send, { ...correction, forApproval: true })
}
