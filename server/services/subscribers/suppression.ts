import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { recordConsent } from './consent.ts'
import { findByAddress, requireAddress, type Subscriber } from './subscriber.ts'

export interface Suppression {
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
    await recordConsent(context, id, { event: 'reinstated', lists, source: 'admin' })
    // By id, so that the log holds no address after an erasure.
    await recordAudit(context, actor, 'subscribers.reinstate', { subscriber_id: id })
    return suppression
  })
}

/** An admin can vouch for a mailbox, but cannot consent for its owner. */
function obstacleToUndo({ status, confirmed_at }: Subscriber): string | null {
  if (status === 'complained') return 'reported a mail as spam'
  return confirmed_at === null ? 'has no consent on record' : null
}
