import type { Context } from '../../context.ts'
import { pauseForRelay } from '../campaigns/status.ts'
import type { Attempt } from './settle.ts'

/** For each campaign, the mails since its last success that were refused or left unknown. */
export type BadRuns = ReadonlyMap<number, readonly number[]>

const longestBadRun = 10

/**
 * One refusal is about a recipient, but a run of them is about us. That pauses the campaign and gives those rows back,
 * before the whole list is used up. Returns the runs as they now stand, since the transaction may yet fail.
 */
export async function watchForBadRun(context: Context, runs: BadRuns, { mail, outcome }: Attempt): Promise<BadRuns> {
  const { campaign_id: campaignId } = mail
  if (campaignId === null) return runs
  const ended = (): BadRuns => new Map([...runs].filter(([id]) => id !== campaignId))
  if (outcome.kind === 'sent') return runs.has(campaignId) ? ended() : runs

  // A second refusal of the same row does not count, or one strict domain could keep a campaign from ever finishing.
  const counts = outcome.kind === 'unknown' || (outcome.kind === 'refused' && mail.failure !== 'refused')
  if (!counts) return runs
  const run = [...(runs.get(campaignId) ?? []), mail.id]
  if (run.length < longestBadRun) return new Map(runs).set(campaignId, run)

  const reason = `${run.length} messages in a row did not get through. ${outcome.detail}`
  if (await pauseForRelay(context, campaignId, reason)) await returnRefused(context, campaignId, run)
  return ended()
}

/** Puts refused rows back at the end of the queue: the given ones, or all of the campaign's. */
export async function returnRefused({ db, clock }: Context, campaignId: number, ids?: number[]): Promise<void> {
  const refused = db
    .updateTable('mails')
    .set({ status: 'waiting', due_at: clock.now(), finished_at: null })
    .where('campaign_id', '=', campaignId)
    .where('status', '=', 'failed')
    .where('failure', '=', 'refused')
  await (ids ? refused.where('id', 'in', ids) : refused).execute()
}
