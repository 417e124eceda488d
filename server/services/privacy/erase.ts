import type { Erased } from '../../../client/shared/admin/subscribers.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { wipeCampaignMail, wipeSingleMail } from '../queue/wipe.ts'
import { eraseSubmissionsFrom } from '../submissions/personal-data.ts'
import { erasureHash, recordErasure } from '../subscribers/erasures.ts'
import { announceLostMember } from '../subscribers/member-alerts.ts'
import { findByAddress, requireAddress } from '../subscribers/subscriber.ts'
import { noteCopiesOnDisk, removeCopiesOrWarn } from './copies-on-disk.ts'
import { blankOutMentions } from './mentions.ts'

/** Leaves only a keyed hash. That is stored even for an address that we do not hold, so that no import brings it in. */
export async function eraseAddress(
  context: Context,
  typed: string,
  actor: string,
  { isByOwner } = { isByOwner: false },
): Promise<Erased> {
  const address = requireAddress(typed)
  const erased = await transact(context, async (context) => {
    const owner = isByOwner && (await findByAddress(context, address))
    if (owner) await announceLostMember(context, owner, 'erased')
    const erased = await removeRows(context, address)
    await recordErasure(context, { address_hash: erasureHash(context, address), erased_at: context.clock.now() })
    await recordAudit(context, actor, 'subscribers.erase', erased)
    await noteCopiesOnDisk(context)
    return erased
  })
  await removeCopiesOrWarn(context)
  return erased
}

/** The part of an erasure that belongs in a transaction. */
export async function removeRows(context: Context, address: string): Promise<Erased> {
  const submissions = await eraseSubmissionsFrom(context, address)
  const subscriber = await findByAddress(context, address)
  if (subscriber) {
    await wipeCampaignMail(context, subscriber.id)
    await context.db.deleteFrom('subscribers').where('id', '=', subscriber.id).execute()
  }
  await wipeSingleMail(context, address)
  await blankOutMentions(context, address)
  return { subscription: subscriber !== undefined, submissions }
}
