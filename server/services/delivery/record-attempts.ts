import type { Context } from '../../context.ts'
import { meanings, type Outcome, relayLimits } from '../../mail/relay-answers.ts'
import { believesDeadAddress } from '../campaigns/dead-addresses.ts'
import { pauseForQuota, pauseForRelay, reopenIfSent, requireCampaign } from '../campaigns/status.ts'
import { clearRelayTrouble, noteRelayTrouble } from '../queue/lease.ts'
import { redactForAlert } from '../queue/marking.ts'
import {
  finishCampaignMails,
  finishMail,
  type Mail,
  type NextTry,
  requeueRefused,
  returnMail,
} from '../queue/status.ts'
import { suppressDeadAddress } from '../subscribers/unsubscribe.ts'
import { alertMailIsWaiting, dismissSettledAlerts } from './relay-alerts.ts'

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
  // In one statement, since on most days there is nothing else.
  await finishCampaignMails(
    context,
    attempts.filter(isSentCampaignMail).map(({ mail }) => mail),
  )
  for (const attempt of attempts) {
    const { subscriber, sender } = meanings[attempt.outcome.kind]
    if (sender === 'pause' || sender === 'await_quota') await pauseOrAlert(context, attempt)
    if (!isSentCampaignMail(attempt)) await updateMail(context, attempt)
    if (subscriber === 'suppress') await suppressIfBelieved(context, attempt)
    await trackBadRun(context, runs, attempt)
  }
  await trackRelayTrouble(context, attempts)
  await dismissSettledAlerts(
    context,
    attempts.some(({ outcome }) => outcome.kind === 'sent'),
  )
  return runs
}

function isSentCampaignMail({ mail, outcome }: Attempt): boolean {
  return outcome.kind === 'sent' && mail.campaign_id !== null
}

async function suppressIfBelieved(context: Context, { mail, outcome: { detail } }: Attempt): Promise<void> {
  const { campaign_id: id, recipient } = mail
  if (id === null || !(await believesDeadAddress(context, id, mail, detail))) return
  await suppressDeadAddress(context, recipient, detail, id)
}

async function pauseOrAlert(context: Context, { mail, outcome }: Attempt): Promise<void> {
  if (mail.campaign_id === null)
    await alertMailIsWaiting(context, 'relay_blocked', await redactForAlert(context, mail, outcome.detail))
  else if (meanings[outcome.kind].sender === 'await_quota')
    await pauseForQuota(context, mail.campaign_id, outcome.detail)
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
    const delay = sender !== 'slow_down' && mail.campaign_id === null ? relayLimits.blockedRetryDelay : 0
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
    await alertMailIsWaiting(context, 'relay_down', await redactForAlert(context, first.mail, first.outcome.detail))
  }
}
