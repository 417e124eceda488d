import { sql, type UpdateObject } from 'kysely'
import type { CampaignStatus } from '../../../db/tables/mail.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { relayLimits } from '../../mail/relay-answers.ts'
import { dismissAlert, raiseAlert } from '../alerts.ts'
import { queueChatNotice } from '../chat/queue.ts'
import { redactForAlert } from '../queue/marking.ts'

// Every change of a campaign's status is made here. Each names the states that it may start from.

export type Campaign = Row<'campaigns'>

export async function requireCampaign({ db }: Context, id: number): Promise<Campaign> {
  const campaign = await db.selectFrom('campaigns').selectAll().where('id', '=', id).executeTakeFirst()
  if (!campaign) throw new CipherError('not_found', `There is no campaign ${id}.`)
  return campaign
}

export function isOver({ status }: Campaign): boolean {
  return status === 'sent' || status === 'cancelled'
}

export function isUnstarted({ status }: Campaign): boolean {
  return status === 'scheduled' || status === 'draft'
}

/** A scheduled campaign does not start while a change of it waits for approval. */
export function markWaiting(context: Context, id: number): Promise<boolean> {
  return move(context, id, ['scheduled'], { status: 'draft' })
}

/** Its change is approved. A campaign that is new is started by `createCampaign`. */
export function markApproved(context: Context, id: number): Promise<boolean> {
  return move(context, id, ['draft'], { status: 'scheduled' })
}

/** Its request has ended without approval. What was approved earlier still goes, though never late by itself. */
export async function releaseDraft(context: Context, id: number, reason: string): Promise<void> {
  const { status, is_unapproved, due_at } = await requireCampaign(context, id)
  if (status !== 'draft') return
  if (is_unapproved) await markCancelled(context, id, reason)
  else if (due_at > context.clock.now()) await markApproved(context, id)
  else
    await markPaused(
      context,
      id,
      'admin',
      'Its time passed while a change waited for approval. Resuming sends it without that change.',
    )
}

/** Also starts anew the 24 hours after which it counts as overdue. */
export function markSending(context: Context, id: number): Promise<boolean> {
  const change = { status: 'sending', paused_by: null, reason: null, due_at: context.clock.now() } as const
  return move(context, id, ['scheduled', 'sending', 'paused', 'sent'], change)
}

export function markScheduled(context: Context, id: number, at: number): Promise<boolean> {
  const change = { status: 'scheduled', paused_by: null, reason: null, due_at: at } as const
  return move(context, id, ['scheduled', 'paused', 'sent'], change)
}

export function startIfScheduled(context: Context, id: number): Promise<boolean> {
  return move(context, id, ['scheduled'], { status: 'sending' })
}

export function reopenIfSent(context: Context, id: number): Promise<boolean> {
  return move(context, id, ['sent'], { status: 'sending' })
}

/** `shortfall` says that much of its list did not get it. */
export function markSent(context: Context, id: number, shortfall: string | null = null): Promise<boolean> {
  const reason = shortfall && withoutAddresses(shortfall)
  return move(context, id, ['sending'], { status: 'sent', sent_at: context.clock.now(), reason })
}

/** A pause by an admin or a restore replaces any other, so that running the send again no longer lifts it. */
export async function markPaused(
  context: Context,
  id: number,
  by: NonNullable<Campaign['paused_by']>,
  reason: string,
): Promise<boolean> {
  const overrules = by === 'admin' || by === 'restore'
  const from: CampaignStatus[] = overrules ? ['draft', 'scheduled', 'sending', 'paused'] : ['scheduled', 'sending']
  const isPaused = await move(context, id, from, { status: 'paused', paused_by: by, reason })
  if (isPaused && by !== 'admin') await announce(context, id, 'paused', reason)
  return isPaused
}

export function pauseForRelay(context: Context, id: number, reason: string): Promise<boolean> {
  return markPaused(context, id, 'relay', withoutAddresses(reason))
}

/** A pause by the relay that the server lifts by itself, again and again, until the quota is back. */
export async function pauseForQuota(context: Context, id: number, answer: string): Promise<void> {
  const { db, clock } = context
  const { quota_spent_at } = await requireCampaign(context, id)
  const sentSince = db
    .selectFrom('mails')
    .select('id')
    .where('campaign_id', '=', id)
    .where('status', '=', 'sent')
    .where('finished_at', '>', (quota_spent_at ?? 0) + relayLimits.alertWhenDownFor)
    .limit(1)
  const isNews = quota_spent_at === null || (await sentSince.executeTakeFirst()) !== undefined

  const reason = `It goes on when the quota is back. ${withoutAddresses(answer)}`
  const isPaused = await move(context, id, ['sending'], {
    status: 'paused',
    paused_by: 'relay',
    reason,
    quota_spent_at: isNews ? clock.now() : quota_spent_at,
    resumes_at: clock.now() + relayLimits.quotaRetryDelay,
  })
  if (isPaused) await (isNews ? announce : alertAbout)(context, id, 'paused', reason)
}

/** Unlike `markSending`, it leaves the time at which the campaign counts as overdue alone. */
export function resumeAfterQuota(context: Context, id: number): Promise<boolean> {
  return move(context, id, ['paused'], { status: 'sending', paused_by: null, reason: null })
}

export function markCancelled(context: Context, id: number, reason: string): Promise<boolean> {
  return move(context, id, ['draft', 'scheduled', 'sending', 'paused'], {
    status: 'cancelled',
    paused_by: null,
    reason,
    lists_to_enrol: 0,
    private_lists_to_enrol: '[]',
  })
}

/** What an admin can be told of a campaign. Each alert lasts until its status next changes. */
const troubles = { paused: 'is paused', undelivered: 'did not reach much of its list' }
type Trouble = keyof typeof troubles

/** Tells the back office and the team chat. */
export async function announce(context: Context, id: number, trouble: Trouble, reason: string): Promise<void> {
  const text = await alertAbout(context, id, trouble, withoutAddresses(reason))
  await queueChatNotice(context, { title: `Campaign ${id} ${troubles[trouble]}`, text, link: '/admin/campaigns' })
}

export async function dismissAlertsAbout(context: Context, id: number): Promise<void> {
  for (const trouble of Object.keys(troubles)) await dismissAlert(context, `campaign_${id}_${trouble}`)
}

/** Returns the reason as the alert has it, which for restricted mail is redacted. */
async function alertAbout(context: Context, id: number, trouble: Trouble, reason: string): Promise<string> {
  const told = await redactForAlert(context, await requireCampaign(context, id), reason)
  const what = trouble === 'paused' ? 'paused' : troubles[trouble]
  await raiseAlert(context, `campaign_${id}_${trouble}`, `Campaign ${id} ${what}. ${told}`)
  return told
}

/** A relay's answer may quote a subscriber's address, and a reason is kept for good and goes to the team chat. */
export function withoutAddresses(reason: string): string {
  return reason.replace(/[^\s<>@]+@/g, '…@')
}

async function move(
  context: Context,
  id: number,
  from: CampaignStatus[],
  change: UpdateObject<Tables, 'campaigns'>,
): Promise<boolean> {
  // If it was paused for too many dead addresses, bounces of the mail that was then in flight are not believed either.
  const dead_doubted_until = sql<number | null>`
    iif(status = 'paused' and dead_doubted_until is not null, ${context.clock.now()}, dead_doubted_until)`
  const { numUpdatedRows } = await context.db
    .updateTable('campaigns')
    .set({ resumes_at: null, dead_doubted_until, ...change })
    .where('id', '=', id)
    .where('status', 'in', from)
    .$if(change.status !== 'cancelled', (update) => update.where('is_unapproved', '=', 0))
    .executeTakeFirst()
  if (numUpdatedRows > 0) await dismissAlertsAbout(context, id)
  return numUpdatedRows > 0
}
