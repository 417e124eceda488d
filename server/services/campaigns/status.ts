import type { Updateable } from 'kysely'
import type { CampaignStatus } from '../../../db/tables/mail.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { raiseAlert } from '../alerts.ts'
import { queueChatNotice } from '../chat/queue.ts'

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

export function markSent(context: Context, id: number): Promise<boolean> {
  return move(context, id, ['sending'], { status: 'sent', sent_at: context.clock.now() })
}

/** A pause by an admin or a restore replaces any other, so that running the send again no longer lifts it. */
export async function markPaused(
  context: Context,
  id: number,
  by: NonNullable<Campaign['paused_by']>,
  reason: string,
): Promise<boolean> {
  const overrules = by === 'admin' || by === 'restore'
  const from: CampaignStatus[] = overrules ? ['scheduled', 'sending', 'paused'] : ['scheduled', 'sending']
  const isPaused = await move(context, id, from, { status: 'paused', paused_by: by, reason })
  if (isPaused && by !== 'admin') {
    await raiseAlert(context, `campaign_${id}_paused`, `Campaign ${id} paused. ${reason}`)
    await queueChatNotice(context, { title: `Campaign ${id} is paused`, text: reason, link: '/admin/campaigns' })
  }
  return isPaused
}

export function pauseForRelay(context: Context, id: number, reason: string): Promise<boolean> {
  // A relay's answer may quote a subscriber's address, and this reason is kept for good and goes to the team chat.
  return markPaused(context, id, 'relay', reason.replace(/[^\s<>@]+@/g, '…@'))
}

export function markCancelled(context: Context, id: number, reason: string): Promise<boolean> {
  return move(context, id, ['scheduled', 'sending', 'paused'], {
    status: 'cancelled',
    paused_by: null,
    reason,
    lists_to_enrol: 0,
  })
}

async function move(
  { db }: Context,
  id: number,
  from: CampaignStatus[],
  change: Updateable<Tables['campaigns']>,
): Promise<boolean> {
  const update = db.updateTable('campaigns').set(change).where('id', '=', id).where('status', 'in', from)
  return (await update.executeTakeFirst()).numUpdatedRows > 0
}
