import { formatCount } from '../../client/shared/format-count.ts'
import { plural } from '../../client/shared/plural.ts'
import { CipherError } from '../../server/errors.ts'
import type { Plan } from '../../server/services/campaigns/plan.ts'
import { toStatistics } from '../../server/services/campaigns/reports.ts'
import { describeSendTime } from '../../server/services/campaigns/schedule.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { printNote, terminalLogger } from '../output.ts'
import { askYesOrNo } from '../question.ts'
import { destination } from './wording.ts'

/** Shows what is about to happen, and throws unless the answer is yes. */
export async function confirmPlan({ config }: Invocation, plan: Plan, needsApproval: boolean): Promise<void> {
  printNote(`Subject:     ${plan.subject}`)
  printNote(`Recipients:  ${formatCount(plan.recipients)} ${audienceOf(plan)}`)
  printNote(`Goes to:     ${destination(config)}`)
  if (plan.startsAt !== null) printNote(`Starts:      ${describeSendTime(config.timeZone, plan.startsAt)}`)
  plan.warnings.forEach(terminalLogger.warn)
  if (!(await askYesOrNo(needsApproval ? 'Ask for approval?' : 'Send it?')))
    throw new CipherError('failed', 'Not confirmed, so nothing was sent.')
}

export function reportDryRun({ config, print }: Invocation, plan: Plan, needsApproval: boolean): ExitCode {
  const { campaign, subject, recipients, startsAt, warnings } = plan
  warnings.forEach(terminalLogger.warn)
  const when = startsAt === null ? '' : ` at ${describeSendTime(config.timeZone, startsAt)}`
  const outcome =
    plan.action === 'nothing'
      ? `was already sent as campaign ${plan.campaign.id}, so nobody would be mailed`
      : `would go to ${plural(recipients, 'recipient')} ${audienceOf(plan)}${when}, through ${destination(config)}`
  print(
    {
      ...dryRunResult(subject, recipients),
      campaign_id: campaign?.id ?? null,
      status: campaign?.status ?? 'draft',
      scheduled_at: startsAt === null ? null : new Date(startsAt).toISOString(),
      warnings,
      ...(needsApproval && { needs_approval: true }),
    },
    `Dry run, nothing changed: "${subject}" ${outcome}${needsApproval ? ', once a second person approves it' : ''}.`,
  )
  return exitCodes.done
}

export function dryRunResult(subject: string, recipients: number): object {
  const statistics = toStatistics({ recipients, waiting: recipients, sent: 0, failed: 0, unknown: 0, skipped: 0 })
  return { success: true, dry_run: true, campaign_id: null, status: 'draft', subject, statistics }
}

function audienceOf(plan: Plan): string {
  const lists = plan.lists.join(', ')
  if (plan.action === 'create') return `on ${lists}`
  return plan.action === 'add_lists'
    ? `who have not had campaign ${plan.campaign.id}, adding ${lists}`
    : `still waiting in campaign ${plan.campaign.id}`
}
