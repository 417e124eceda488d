import { day } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { writeInBulk } from '../../transact.ts'
import { removeWipedMailFromOutbox, wipeSignUpMail } from '../queue/wipe.ts'

const unconfirmedLifetime = 30 * day

/** Removes sign-ups that were never confirmed. No hash is left, since nobody asked to be kept out. */
export async function forgetUnconfirmed(context: Context): Promise<void> {
  let after = 0
  await writeInBulk(context, async (context) => {
    const stale = await nextStale(context, after)
    if (!stale) return 'done'
    after = stale.id
    await wipeSignUpMail(context, stale.email)
    await context.db.deleteFrom('subscribers').where('id', '=', stale.id).execute()
    return 'more'
  })
  await removeWipedMailFromOutbox(context)
}

function nextStale({ db, clock }: Context, after: number): Promise<{ id: number; email: string } | undefined> {
  // Someone who has just asked again must still be able to confirm.
  const invited = db.selectFrom('confirmations').select('subscriber_id').where('expires_at', '>', clock.now())
  return db
    .selectFrom('subscribers')
    .select(['id', 'email'])
    .where('id', '>', after)
    .where('status', '=', 'pending')
    .where('created_at', '<=', clock.now() - unconfirmedLifetime)
    .where('id', 'not in', invited)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst()
}
