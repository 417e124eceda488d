import type { CorrectionResult, CorrectionReview } from '../../../../client/shared/admin/briefings.ts'
import type { Context } from '../../../context.ts'
import { transact } from '../../../transact.ts'
import { recordAudit } from '../../audit.ts'
import { wouldAsk } from '../../campaigns/approval/gate.ts'
import { sizeWarnings } from '../../campaigns/checks.ts'
import { enrolRecipients } from '../../campaigns/enrol.ts'
import { type Held, holdUnlessAllowed } from '../../campaigns/hold.ts'
import { createNotice } from '../../campaigns/notices.ts'
import { reviseCampaigns } from '../../campaigns/revise.ts'
import { findSentDigest } from '../../campaigns/weekly-readers.ts'
import { skipWaitingMail } from '../../queue/status.ts'
import { noticeOf, showRevision } from '../show-revision.ts'
import { addRevision, markCorrection, requireStoredBriefing } from '../store.ts'
import { changeOf, passGateAsCorrection } from './approval.ts'
import { type Correction, type CorrectionPlan, planCorrection, requireNote } from './plan.ts'

/** What an admin should know before a correction. */
export async function reviewOf(
  context: Context,
  plan: CorrectionPlan,
  correction: Correction,
): Promise<CorrectionReview> {
  const { content, isNewText, lists } = plan
  const warnings = isNewText ? sizeWarnings(context.config, content.render('subscribers')) : []
  const digest = isNewText ? await findSentDigest(context, content, lists) : null
  if (digest !== null)
    warnings.push(`The digest of its week has gone, as campaign ${digest}, and no notice goes to its readers.`)
  return {
    campaign_id: plan.campaign.id,
    subject: plan.content.subject,
    changed: plan.isChange || plan.needsNote,
    reached: plan.reached,
    to_notify: plan.toNotify,
    needs_note: plan.needsNote,
    needs_approval:
      plan.campaign.is_unapproved === 1 ||
      (await wouldAsk(context, await changeOf(context, plan, correction), correction)),
    holds: plan.holds,
    warnings,
  }
}

/** Replaces a campaign's briefing wherever it is shown or still to be mailed. Doing so again changes nothing. */
export async function correctBriefing(context: Context, correction: Correction): Promise<CorrectionResult | Held> {
  const done = await transact(context, async (context) => {
    const plan = await planCorrection(context, correction)
    const note = requireNote(plan, correction.note)
    const held =
      holdUnlessAllowed(plan.holds, correction.allow) ?? (await passGateAsCorrection(context, plan, correction))
    return held ?? { plan, note, notice: await applyCorrection(context, plan, note, correction) }
  })
  if ('hold' in done) return done

  const { plan, note, notice } = done
  for (const id of notice?.replaced ?? []) await skipWaitingMail(context, id)
  const noticeId = notice?.id ?? (correction.notify ? plan.notice?.id : null) ?? null
  if (noticeId !== null) await enrolRecipients(context, noticeId)

  const { campaign_id, subject, changed, reached, warnings } = await reviewOf(context, plan, correction)
  const typed = correction.note?.trim()
  if (typed && note === null && reached > 0 && typed !== plan.stored.latest.note) {
    warnings.push('This text already has its note, which stays as it is.')
  }
  if (typed && reached === 0 && changed) warnings.push('Nobody has had an earlier text, so the note is not shown.')
  const notified = notice ? plan.toNotify : 0
  return { success: true, campaign_id, subject, changed, reached, notice_campaign_id: noticeId, notified, warnings }
}

async function applyCorrection(
  context: Context,
  plan: CorrectionPlan,
  note: string | null,
  { notify, actor }: Correction,
): Promise<{ id: number; replaced: number[] } | null> {
  const { campaign, content, revision, lists } = plan
  const { key } = plan.stored
  if (plan.isChange || note !== null) {
    await markCorrection(
      context,
      plan.isNewText ? await addRevision(context, plan.stored, plan.document, actor) : plan.stored,
      note,
    )
    if (plan.isChange) await reviseCampaigns(context, { ...content, store: async () => ({ key, revision }) }, actor)
    await showRevision(context, await requireStoredBriefing(context, key))
    await recordAudit(context, actor, 'campaign.correct', { campaign_id: campaign.id, revision, reached: plan.reached })
  }
  if (plan.holds.length > 0) {
    await recordAudit(context, actor, 'campaign.override', {
      campaign_id: campaign.id,
      checks: plan.holds.map(({ check }) => check),
    })
  }
  if (!notify || plan.toNotify === 0) return null

  const message = await noticeOf(context, await requireStoredBriefing(context, key), `Correction: ${content.subject}`)
  const notice = await createNotice(context, campaign, { message, revision, lists })
  await recordAudit(context, actor, 'campaign.notify', { campaign_id: campaign.id, notice_campaign_id: notice.id })
  return notice
}
