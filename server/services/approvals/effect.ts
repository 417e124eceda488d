import type { ApprovalEffect } from '../../../client/shared/admin/approvals.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import { dayIn, longDate } from '../../../client/shared/dates.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { reviewOf } from '../briefings/corrections/correct.ts'
import { type Correction, planCorrection, requireNote } from '../briefings/corrections/plan.ts'
import { findRestoreTime } from '../briefings/folder/after-restore.ts'
import { listFolderHolds } from '../briefings/folder/holds.ts'
import { findLastSave } from '../briefings/last-editor.ts'
import type { Request } from '../campaigns/approval/requests.ts'
import { postIdIn, requirePublishedArticle } from '../campaigns/article.ts'
import { countStillToMail } from '../campaigns/audience.ts'
import type { Content } from '../campaigns/content.ts'
import type { SendHold } from '../campaigns/hold.ts'
import type { SendRequest } from '../campaigns/plan.ts'
import { reviewSend } from '../campaigns/review.ts'
import { describeSendTime } from '../campaigns/schedule.ts'
import { type Campaign, isUnstarted } from '../campaigns/status.ts'
import { findRowById } from '../posts/posts.ts'
import type { Replay } from './replay.ts'

type Findings = Partial<ApprovalEffect> & { failed?: Hold[] }

/** Works a request out afresh, since its lists and the other campaigns may have changed while it waited. */
export async function effectOf(
  context: Context,
  request: Request,
  replay: Replay,
): Promise<Omit<ApprovalEffect, 'preview'>> {
  const { failed = [], warnings = [], obstacles = [], ...found } = await findingsOf(context, replay)
  const isAllowed = ({ check }: Hold): boolean => replay.terms.allow.includes(check)
  return {
    summary: 'It cannot be approved as it stands.',
    recipients: 0,
    starts: null,
    publishes: false,
    note: null,
    ...found,
    overridden: failed.filter(isAllowed),
    warnings: [
      ...(await laterTexts(context, request, replay)),
      ...(await sinceAsking(context, request, replay)),
      ...replay.warnings,
      ...warnings,
    ],
    obstacles: [...obstacles, ...failed.filter((hold) => !isAllowed(hold)).map(({ reason }) => reason)],
  }
}

export function obstaclesIn(hold: SendHold): string[] {
  if (hold.kind === 'checks') return hold.failed.map(({ reason }) => reason)
  return [stoppedBy(hold.campaign)]
}

function stoppedBy({ id, status }: Pick<Campaign, 'id' | 'status'>): string {
  const state = status === 'paused' || status === 'cancelled' ? status : 'unfinished or overdue'
  return `Campaign ${id} is ${state}, and that stands in the way.`
}

async function findingsOf(context: Context, replay: Replay): Promise<Findings> {
  if (replay.obstacle) return { obstacles: [replay.obstacle] }
  try {
    if (!replay.publishesPost) await requirePublishedArticle(context, replay.campaign)
    if (replay.kind === 'send') return await ofSend(context, replay.content, replay.send)
    return await ofCorrection(context, replay.correction)
  } catch (error) {
    if (error instanceof CipherError) return { obstacles: [error.message] }
    throw error
  }
}

async function ofSend(context: Context, content: Content, send: SendRequest): Promise<Findings> {
  const review = await reviewSend(context, { ...content, allowed: [] }, { ...send, allow: [] })
  const { action, campaign, recipients, starts, holds, warnings } = review
  if (action === 'blocked') return { failed: holds, obstacles: campaign ? [stoppedBy(campaign)] : [] }

  const summary = [
    action === 'create' && 'Approving mails it to everyone on these lists.',
    action === 'create' && send.resend && `Those who had campaign ${send.resend} get it again.`,
    action === 'add_lists' && 'It gets more lists, and goes to those on them who have not had it.',
    action === 'update' && 'Whoever has not had the campaign yet gets this version.',
    action === 'add_lists' && review.is_edited && 'Its text changes too.',
    action === 'nothing' && 'The campaign has gone out, so nobody is mailed.',
    action === 'resume' && 'Its mail stays as it is.',
    review.stays_paused && 'It stays paused.',
    action !== 'nothing' && review.is_edited && review.page === 'published' && 'Its page in the archive changes too.',
    content.rememberLayout && 'Its layout is remembered, so later files like it pass the layout check.',
  ]
  const publishes = review.page === 'publishes'
  return { summary: summary.filter(Boolean).join(' '), recipients, starts, publishes, failed: holds, warnings }
}

async function ofCorrection(context: Context, correction: Correction): Promise<Findings> {
  const plan = await planCorrection(context, correction)
  const note = requireNote(plan, correction.note)
  const { reached, to_notify, holds, warnings } = await reviewOf(context, plan, correction)
  const notified = correction.notify ? to_notify : 0
  const { due_at } = plan.campaign
  const isAhead = isUnstarted(plan.campaign) && due_at > context.clock.now()
  const summary =
    reached === 0
      ? 'Nobody has had the campaign yet, and this takes the place of its text.'
      : `${plural(reached, 'reader')} had an earlier text. The web copy and any archive page show this one, and ${notified > 0 ? `a notice goes to ${plural(notified, 'reader')}` : 'no notice is mailed'}.`
  return {
    summary,
    recipients: notified + (await countStillToMail(context, plan.campaign)),
    starts: isAhead ? describeSendTime(context.config.timeZone, due_at) : null,
    note,
    failed: holds,
    warnings,
  }
}

/** A request keeps the text that it was made with, so its approver must hear of a later one. */
async function laterTexts(context: Context, { asked_at }: Request, { campaign, document }: Replay): Promise<string[]> {
  const save = await (document
    ? findLastSave(context, document)
    : findRowById(context, postIdIn(campaign.content_key) ?? 0))
  const isChanged = save && save.revision > 1 && (save.updated_at ?? 0) > asked_at
  const hasOtherFile =
    campaign.is_unapproved && (await listFolderHolds(context)).some(({ campaign_id }) => campaign_id === campaign.id)
  return [
    isChanged &&
      `${save.updated_by} changed the ${document ? 'draft' : 'post'} after this was asked. The mail is still as the preview shows it.`,
    hasOtherFile &&
      'The drop folder now has a different text for this day. If that one should go instead, reject this.',
  ].filter((warning) => typeof warning === 'string')
}

/** What the passing of time has done to a request. */
async function sinceAsking(
  context: Context,
  request: Request,
  { kind, content, terms: { at } }: Replay,
): Promise<string[]> {
  if (kind !== 'send') return []
  const { config, clock } = context
  const date = content.briefingDate
  const isRestored = ((await findRestoreTime(context)) ?? 0) > request.asked_at
  return [
    at !== undefined &&
      at <= clock.now() &&
      `It was meant for ${describeSendTime(config.timeZone, at)}, which has passed.`,
    date !== null &&
      date < dayIn(config.timeZone, clock.now()) &&
      `It is dated ${longDate(date)}, which is before today.`,
    isRestored && 'A backup was restored after this was asked. Make sure that it has not gone out already.',
  ].filter((warning) => typeof warning === 'string')
}
