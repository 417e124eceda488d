import type { Context } from '../../context.ts'
import { meanings, type Outcome, relayLimits } from '../../mail/relay-answers.ts'
import { raiseAlert } from '../alerts.ts'
import { pauseForRelay, reopenIfSent, requireCampaign } from '../campaigns/status.ts'
import { clearRelayTrouble, noteRelayTrouble } from '../queue/lease.ts'
import { finishMail, type Mail, type NextTry, requeueRefused, returnMail } from '../queue/status.ts'
import { suppressDeadAddress } from '../subscribers/unsubscribe.ts'

export interface Attempt {
  mail: Mail
  outcome: Outcome
  startedAt: number
}

/** For each campaign, the ids of the mails since its last success that did not get through. */
export type BadRuns = ReadonlyMap<number, readonly number[]>

/**
 * Does for each attempt what `meanings` says of its outcome. Call it in a transaction. It returns the bad runs as they
 * now stand, and leaves the given ones alone, since that transaction may yet fail.
 */
export async function recordAttempts(context: Context, attempts: Attempt[], badRuns: BadRuns): Promise<BadRuns> {
  const runs = new Map(badRuns)
  for (const attempt of attempts) {
    const { mail, outcome } = attempt
    const { subscriber, sender } = meanings[outcome.kind]
    if (subscriber === 'suppress' && mail.kind === 'campaign')
      await suppressDeadAddress(context, mail.recipient, outcome.detail)
    if (sender === 'pause') await pauseOrAlert(context, attempt)
    await updateMail(context, attempt)
    await trackBadRun(context, runs, attempt)
  }
  await trackRelayTrouble(context, attempts)
  return runs
}

async function pauseOrAlert(context: Context, { mail, outcome }: Attempt): Promise<void> {
  if (mail.campaign_id === null) await raiseAlert(context, 'relay_blocked', `Mail is waiting. ${outcome.detail}`)
  else await pauseForRelay(context, mail.campaign_id, outcome.detail)
}

async function updateMail(context: Context, attempt: Attempt): Promise<void> {
  const { mail, outcome } = attempt
  const { mail: fate, sender, badRun } = meanings[outcome.kind]
  const now = context.clock.now()

  if (fate === 'sent' || fate === 'unknown') return finishMail(context, mail, { status: fate }, outcome.detail)
  if (fate === 'retry_later') return backOff(context, attempt)
  if (fate === 'requeue') {
    // To the back of the queue, in case it is this one mail that the relay cannot take.
    const delay = sender === 'pause' && mail.campaign_id === null ? relayLimits.blockedRetryDelay : 0
    return requeue(context, attempt, { due_at: now + delay })
  }
  // It was in flight when its campaign paused, and so waits again with the rest of the bad run.
  if (badRun === 'counts' && (await isPausedByRelay(context, mail)))
    return requeue(context, attempt, { due_at: now, ...fate })
  return finishMail(context, mail, { status: 'failed', ...fate }, outcome.detail)
}

function backOff(context: Context, attempt: Attempt): Promise<void> {
  const { mail, outcome } = attempt
  const now = context.clock.now()
  const giveUpAt = mail.give_up_at ?? now + relayLimits.retryWindow
  if (now >= giveUpAt) return finishMail(context, mail, { status: 'failed', failure: 'expired' }, outcome.detail)

  const dueAt = Math.min(now + (relayLimits.backOff[mail.deferrals] ?? relayLimits.longestBackOff), giveUpAt)
  return requeue(context, attempt, { due_at: dueAt, give_up_at: giveUpAt, deferrals: mail.deferrals + 1 })
}

async function requeue(context: Context, { mail, outcome }: Attempt, nextTry: NextTry): Promise<void> {
  const { campaign_id } = mail
  const isCancelled = campaign_id !== null && (await requireCampaign(context, campaign_id)).status === 'cancelled'
  const isReturned = await returnMail(context, mail, isCancelled ? 'skipped' : 'waiting', nextTry, outcome.detail)
  // A late answer can show that mail which had been given up as unknown never left.
  if (isReturned && campaign_id !== null) await reopenIfSent(context, campaign_id)
}

async function isPausedByRelay(context: Context, { campaign_id }: Mail): Promise<boolean> {
  return campaign_id !== null && (await requireCampaign(context, campaign_id)).paused_by === 'relay'
}

/** Pauses a campaign whose mails keep failing, before the whole list is used up. */
async function trackBadRun(
  context: Context,
  runs: Map<number, readonly number[]>,
  { mail, outcome }: Attempt,
): Promise<void> {
  const { campaign_id: campaignId } = mail
  const { mail: fate, badRun } = meanings[outcome.kind]
  if (campaignId === null) return
  if (badRun === 'ends') runs.delete(campaignId)
  // Failing the same way twice does not count, or one strict domain could keep a campaign from ever finishing.
  if (badRun !== 'counts' || (typeof fate === 'object' && fate.failure === mail.failure)) return

  const run = [...(runs.get(campaignId) ?? []), mail.id]
  runs.set(campaignId, run)
  if (run.length < relayLimits.longestBadRun) return

  runs.delete(campaignId)
  const reason = `${run.length} messages in a row did not get through. ${outcome.detail}`
  if (await pauseForRelay(context, campaignId, reason)) await requeueRefused(context, campaignId, run)
}

/** The relay is in trouble for as long as every answer slows the sender down. */
async function trackRelayTrouble(context: Context, attempts: Attempt[]): Promise<void> {
  const [first] = attempts
  if (!first) return
  if (attempts.some(({ outcome }) => meanings[outcome.kind].sender !== 'slow_down')) return clearRelayTrouble(context)

  const since = await noteRelayTrouble(context, first.outcome.detail, first.startedAt)
  if (context.clock.now() - since > relayLimits.alertWhenDownFor) {
    await raiseAlert(context, 'relay_down', `Mail is waiting. ${first.outcome.detail}`)
  }
}
