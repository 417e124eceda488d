import { second } from '../../../client/shared/durations.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { hasDied, thisProcess } from '../../processes.ts'
import { transact } from '../../transact.ts'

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
    await giveUpOnClaims(context)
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

async function isFree(context: Context): Promise<boolean> {
  const lease = await readLease(context)
  return lease.expires_at <= context.clock.now() || hasDied(lease)
}

async function setExpiry({ db }: Context, epoch: number, time: number): Promise<boolean> {
  const update = db.updateTable('sender_lease').set({ expires_at: time }).where('epoch', '=', epoch)
  return (await update.executeTakeFirst()).numUpdatedRows > 0
}

/** What an earlier sender had in flight may or may not have arrived, so only an admin's word sends it again. */
async function giveUpOnClaims({ db, clock }: Context): Promise<void> {
  const campaigns = db.selectFrom('campaigns').select('id').where('status', '!=', 'sent')
  const giveUp = db
    .updateTable('mails')
    .set({ status: 'unknown', detail: 'The sender stopped while this was in flight', finished_at: clock.now() })
    .where('status', '=', 'sending')
  // Two statements, so that each can use the queue's index.
  await giveUp.where('campaign_id', 'is', null).execute()
  await giveUp.where('campaign_id', 'in', campaigns).execute()
}
