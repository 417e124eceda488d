import type { Confirmation as ConfirmationSummary } from '../../../client/shared/page-data.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { sha256 } from '../../tokens.ts'
import { transact } from '../../transact.ts'
import { activate } from './activate.ts'
import { fromMask, fromStored } from './list-mask.ts'
import { privateListsOf } from './members.ts'
import { requestConfirmation } from './sign-up.ts'
import type { Subscriber } from './subscriber.ts'

type Confirmation = Row<'confirmations'> & { subscriber: Subscriber }

/** Changes nothing, since mail gateways open every link. */
export async function describeConfirmation(context: Context, token: string): Promise<ConfirmationSummary | null> {
  const confirmation = await findConfirmation(context, token)
  if (!confirmation) return null
  const { subscriber, lists, used_at } = confirmation
  const unused = hasExpired(context, confirmation) ? 'expired' : 'open'
  const privately = hasPrivateLists(confirmation) && { has_private: true }
  const weekly = confirmation.cadence === 'weekly' && { is_weekly: true }
  return {
    state: used_at ? 'confirmed' : unused,
    email: subscriber.email,
    lists: fromMask(lists),
    ...privately,
    ...weekly,
  }
}

/** A second press of the button gets the same answer, and changes nothing more. */
export function confirmSubscription(context: Context, token: string, ipAddress: string): Promise<Subscriber> {
  return transact(context, async (context) => {
    const confirmation = await requireConfirmation(context, token)
    const { subscriber, lists, cadence, source, token_hash, used_at } = confirmation
    if (hasExpired(context, confirmation)) throw new CipherError('expired', 'This confirmation link has expired.')
    if (used_at) return subscriber

    await context.db
      .updateTable('confirmations')
      .set({ used_at: context.clock.now() })
      .where('token_hash', '=', token_hash)
      .execute()
    // Only while the invitation stands, or an old link could undo leaving.
    const invited = await privateListsOf(context, subscriber.id, ['invited'])
    const privateLists = fromStored(confirmation).filter((list) => invited.includes(list))
    return activate(context, subscriber, { event: 'confirmed', lists, privateLists, cadence, source, ipAddress })
  })
}

export async function resendConfirmation(context: Context, token: string, ipAddress: string): Promise<void> {
  const confirmation = await requireConfirmation(context, token)
  if (hasPrivateLists(confirmation)) throw new CipherError('conflict', 'Please ask your contact for a new invitation.')
  const { subscriber, lists, cadence, source } = confirmation
  await requestConfirmation(context, { email: subscriber.email, lists: fromMask(lists), cadence, source, ipAddress })
}

function hasPrivateLists({ private_lists }: Confirmation): boolean {
  return private_lists !== '[]'
}

function hasExpired({ clock }: Context, { expires_at }: Confirmation): boolean {
  return expires_at <= clock.now()
}

async function requireConfirmation(context: Context, token: string): Promise<Confirmation> {
  const confirmation = await findConfirmation(context, token)
  if (!confirmation) throw new CipherError('not_found', 'This confirmation link is not valid. Please sign up again.')
  return confirmation
}

async function findConfirmation({ db }: Context, token: string): Promise<Confirmation | undefined> {
  const row = await db
    .selectFrom('confirmations')
    .selectAll()
    .where('token_hash', '=', sha256(token))
    .executeTakeFirst()
  if (!row) return undefined
  const subscriber = await db
    .selectFrom('subscribers')
    .selectAll()
    .where('id', '=', row.subscriber_id)
    .executeTakeFirst()
  return subscriber && { ...row, subscriber }
}
