import { sql } from 'kysely'
import { second } from '../../../client/shared/durations.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { hasDied, thisProcess } from '../../processes.ts'
import { transact } from '../../transact.ts'
import { markInFlightUnknown } from './status.ts'

export const leaseRenewalInterval = 2 * second
const leaseLifetime = 8 * second

/**
 * Takes the right to send if nobody has it, and returns its epoch. Every claim names the epoch, so a sender that was
 * frozen past its lease can claim nothing when it wakes.
 */
export async function acquireLease(context: Context): Promise<number | null> {
  // Looked at first without a transaction, so that waiting for the lease takes no write lock.
  if (!(await isFree(context))) return null

  return transact(context, async (context) => {
    if (!(await isFree(context))) return null
    const now = context.clock.now()
    const { epoch } = await context.db
      .updateTable('sender_lease')
      .set((eb) => ({ epoch: eb('epoch', '+', 1), ...thisProcess, expires_at: now + leaseLifetime }))
      .returning('epoch')
      .executeTakeFirstOrThrow()
    await abandonEarlierClaims(context)
    return epoch
  })
}

/** False if another sender has taken over. */
export function renewLease(context: Context, epoch: number): Promise<boolean> {
  return setExpiry(context, epoch, context.clock.now() + leaseLifetime)
}

export async function releaseLease(context: Context, epoch: number): Promise<void> {
  await setExpiry(context, epoch, 0)
}

export function readLease({ db }: Context): Promise<Row<'sender_lease'>> {
  return db.selectFrom('sender_lease').selectAll().executeTakeFirstOrThrow()
}

/** Keeps the reason why the relay is taking no mail where every process can read it. Returns when that began. */
export async function noteRelayTrouble(context: Context, trouble: string, at: number): Promise<number> {
  const since = (await readLease(context)).trouble_since ?? at
  await context.db.updateTable('sender_lease').set({ trouble, trouble_since: since }).execute()
  return since
}

export async function clearRelayTrouble({ db }: Context): Promise<void> {
  await db
    .updateTable('sender_lease')
    .set({ trouble: null, trouble_since: null })
    .where('trouble', 'is not', null)
    .execute()
}

async function isFree(context: Context): Promise<boolean> {
  const lease = await readLease(context)
  return lease.expires_at <= context.clock.now() || hasDied(lease)
}

async function setExpiry({ db }: Context, epoch: number, time: number): Promise<boolean> {
  const update = db.updateTable('sender_lease').set({ expires_at: time }).where('epoch', '=', epoch)
  return (await update.executeTakeFirst()).numUpdatedRows > 0
}

async function abandonEarlierClaims(context: Context): Promise<void> {
  // Two statements, so that each can use the queue's index.
  const detail = 'The sender stopped while this was in flight'
  await markInFlightUnknown(context, sql`campaign_id is null`, detail)
  await markInFlightUnknown(context, sql`campaign_id in (select id from campaigns where status != 'sent')`, detail)
}
