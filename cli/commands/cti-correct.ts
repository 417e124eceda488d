import type { CorrectionResult } from '../../client/shared/admin/briefings.ts'
import { tally } from '../../client/shared/campaign.ts'
import { plural } from '../../client/shared/plural.ts'
import type { Context } from '../../server/context.ts'
import { CipherError } from '../../server/errors.ts'
import { correctBriefing, reviewOf } from '../../server/services/briefings/corrections/correct.ts'
import {
  type Correction,
  planCorrection,
  requireCorrectable,
  requireNote,
} from '../../server/services/briefings/corrections/plan.ts'
import { withPatchFirst } from '../../server/services/briefings/patch-first.ts'
import { requireCheckNames } from '../../server/services/campaigns/checks.ts'
import { holdUnlessAllowed } from '../../server/services/campaigns/hold.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { requireServersSettings } from '../../server/services/delivery/server-record.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'
import { askYesOrNo, hasTerminal } from '../question.ts'
import { campaignResult, describeCampaign } from '../sending/campaign.ts'
import { announcedHold, heldError } from '../sending/hold.ts'
import { followWithBar } from '../sending/progress-bar.ts'
import { sentences } from '../sending/wording.ts'
import { stopSignal } from '../stop-signal.ts'
import { openBriefing } from '../word-file.ts'

interface Options {
  note?: string
  notify?: boolean
  date?: string
  subject?: string
  allow?: string[]
  dryRun?: boolean
  yes?: boolean
  forApproval?: boolean
}

export function correct(invocation: Invocation, campaignId: number, path: string, options: Options): Promise<ExitCode> {
  const { note, notify = false, date, subject, dryRun, yes, forApproval } = options
  const allow = requireCheckNames(options.allow ?? [])

  return invocation.withContext(async (context) => {
    await requireServersSettings(context)
    const [, stored] = await requireCorrectable(context, campaignId)
    const file = await openBriefing(invocation, path, { kind: stored.latest.briefing.kind })
    const document = await withPatchFirst(context, file, { corrects: stored })
    const { actor } = invocation
    const correction = { campaignId, document, note, notify, date, subject, allow, forApproval, actor }

    await lookAhead(invocation, context, correction, dryRun ? 'print' : !yes && hasTerminal() ? 'ask' : null)
    if (dryRun) return exitCodes.done
    const result = await correctBriefing(context, correction)
    if ('hold' in result) throw await announcedHold(context, result)
    result.warnings.forEach(terminalLogger.warn)
    return report(invocation, context, result, notify)
  })
}

/** Refuses what the correction would refuse, in the command's own words, and says what it would do. */
async function lookAhead(
  { print }: Invocation,
  context: Context,
  correction: Correction,
  then: 'print' | 'ask' | null,
): Promise<void> {
  const plan = await planCorrection(context, correction)
  const { campaign, reached, toNotify } = plan
  if (plan.needsNote && !correction.note?.trim()) {
    const message = `Campaign ${campaign.id} has reached ${plural(reached, 'reader')}, so say what changed with --note.`
    throw new CipherError('invalid_input', message)
  }
  requireNote(plan, correction.note)
  const held = holdUnlessAllowed(plan.holds, correction.allow)
  if (held) throw heldError(held)

  const review = await reviewOf(context, plan, correction)
  const mails = correction.notify && toNotify > 0
  const outcome = sentences(
    `Campaign ${campaign.id} ${review.changed ? 'would get this text' : 'already has this text'}`,
    `${plural(reached, 'reader')} had an earlier one`,
    mails ? `The correction would be mailed to ${plural(toNotify, 'recipient')}` : 'Nobody would be notified',
    review.needs_approval && 'It would wait for approval first',
  )
  if (then === 'print') print({ success: true, dry_run: true, ...review }, `Dry run, nothing changed. ${outcome}`)
  if (then === 'ask' && mails && !(await askYesOrNo(`${outcome} Send it?`))) {
    throw new CipherError('failed', 'Not confirmed, so nothing was changed.')
  }
}

/** Stays with the notice, if there is one, to its end. */
async function report(
  { config, print }: Invocation,
  context: Context,
  result: CorrectionResult,
  notify: boolean,
): Promise<ExitCode> {
  const { campaign_id: id, changed, reached, notified, notice_campaign_id: noticeId } = result
  const obstacle = noticeId === null ? null : await followWithBar(context, { campaignId: noticeId }, stopSignal())
  const notice = noticeId === null ? null : await reportOnCampaign(context, noticeId)
  const corrected = await reportOnCampaign(context, id)
  const hasDoubts = notified > 0 && notice !== null && notice.statistics.unknown > 0
  const isDone = notice === null || (notice.campaign.status === 'sent' && !hasDoubts)

  const ofNotice =
    notice && isDone && notified === 0
      ? `Its notice was already sent, as campaign ${noticeId}: ${tally(notice.statistics)}`
      : notice &&
        `The notice: ${describeCampaign(config, notice, notice.campaign.status === 'sending' && sentences(obstacle, 'Run this command again to finish'))}`
  const unnotified = notify ? 'none of them is left to notify' : 'add --notify to mail them the correction'
  print(
    {
      ...campaignResult(config, corrected),
      ...result,
      success: isDone,
      notice: notice && campaignResult(config, notice),
    },
    sentences(
      changed ? `Campaign ${id} is corrected` : `Campaign ${id} already has this text`,
      corrected.campaign.status === 'scheduled' && describeCampaign(config, { ...corrected, archive: null }),
      changed &&
        corrected.statistics.waiting > 0 &&
        `The ${corrected.statistics.waiting} still waiting get the new text`,
      changed && corrected.archive?.url && `Its page is at ${corrected.archive.url} in the public archive`,
      ofNotice ?? (changed && reached > 0 && `${plural(reached, 'reader')} had an earlier text: ${unnotified}`),
    ),
  )
  return isDone ? exitCodes.done : exitCodes.unfinished
}
