import { type RawBuilder, sql } from 'kysely'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { recordConsent } from './consent.ts'
import { privateListsOf, privateListsOfRow } from './members.ts'
import { findByAddress, requireAddress, type Subscriber } from './subscriber.ts'

interface Suppression {
  status: 'bounced' | 'complained'
  /** It may hold a stranger's words, so show it as text. */
  reason: string
  at: string
  can_undo: boolean
}

/** Why a subscriber is not mailed, or null unless a bounce or a complaint is the cause. */
export async function suppressionOf({ db }: Context, subscriber: Subscriber): Promise<Suppression | null> {
  const { id, status, created_at } = subscriber
  if (status !== 'bounced' && status !== 'complained') return null
  const event = await db
    .selectFrom('consent_events')
    .select(['wording', 'at'])
    .where('subscriber_id', '=', id)
    .where('event', '=', status)
    .orderBy('id', 'desc')
    .executeTakeFirst()
  return {
    status,
    reason: event?.wording ?? `An imported file listed this address as ${status}.`,
    at: new Date(event?.at ?? created_at).toISOString(),
    can_undo: obstacleToUndo(subscriber) === null,
  }
}

/** Mails a bounced address again, on the lists that it had. Returns the suppression that it lifted. */
export function undoSuppression(context: Context, actor: string, typed: string): Promise<Suppression> {
  const address = requireAddress(typed)
  return transact(context, async (context) => {
    const subscriber = await findByAddress(context, address)
    if (!subscriber) throw new CipherError('not_found', `${address} is not a subscriber.`)
    const { id, email, status, lists } = subscriber
    const suppression = await suppressionOf(context, subscriber)
    if (!suppression) throw new CipherError('conflict', `${email} is ${status}, so there is no bounce to undo.`)
    const obstacle = obstacleToUndo(subscriber)
    if (obstacle) throw new CipherError('conflict', `${email} ${obstacle}, so only its owner can sign it up again.`)

    await context.db.updateTable('subscribers').set({ status: 'active' }).where('id', '=', id).execute()
    const privateLists = await privateListsOf(context, id)
    await recordConsent(context, id, { event: 'reinstated', lists, privateLists, source: 'admin', actor })
    // By id, so that the log holds no address after an erasure.
    await recordAudit(context, actor, 'subscribers.reinstate', { subscriber_id: id })
    return suppression
  })
}

/** Mails again all who are suppressed for a bounce of this campaign, and returns how many. Call it in a transaction. */
export async function reinstateSuppressedBy(context: Context, campaignId: number, source: string): Promise<number> {
  const { rows } = await sql<{ id: number }>`
    update subscribers set status = 'active' where id in (${suppressedBy(campaignId)}) returning id`.execute(context.db)
  // One statement, since this may be most of the list.
  await sql`
    insert into consent_events (subscriber_id, event, lists, private_lists, source, at)
    select id, 'reinstated', lists, ${privateListsOfRow}, ${source}, ${context.clock.now()} from subscribers
    where id in (select value from json_each(${JSON.stringify(rows.map(({ id }) => id))}))`.execute(context.db)
  return rows.length
}

export async function countSuppressedBy({ db }: Context, campaignId: number): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from (${suppressedBy(campaignId)})`.execute(db)
  return rows[0]?.count ?? 0
}

/** Their ids. Someone who has since come back, left or complained is not among them. */
function suppressedBy(campaignId: number): RawBuilder<unknown> {
  return sql`
    select subscribers.id from consent_events as bounce cross join subscribers on subscribers.id = bounce.subscriber_id
    where bounce.campaign_id = ${campaignId} and bounce.event = 'bounced' and subscribers.status = 'bounced'
      and not exists (
        select 1 from consent_events as later
        where later.subscriber_id = bounce.subscriber_id and later.id > bounce.id
          and later.event in ('confirmed', 'subscribed', 'reinstated', 'bounced')
      )`
}

/** An admin can vouch for a mailbox, but cannot consent for its owner. */
function obstacleToUndo({ status, confirmed_at }: Subscriber): string | null {
  if (status === 'complained') return 'reported a mail as spam'
  return confirmed_at === null ? 'has no consent on record' : null
}
