import { privateAmong } from '../../../client/shared/admin/list-rules.ts'
import type { Context } from '../../context.ts'
import { erasedAt } from './erasures.ts'
import { type Membership, readMemberships } from './members.ts'
import type { Subscriber } from './subscriber.ts'

/**
 * An erasure forgets which private lists someone had left, so it counts as leaving them all. A public sign-up, which
 * may be a stranger's, does not end that: only confirming an invitation does.
 */
export function isOutByErasure(wasErased: boolean, memberships: Membership[]): boolean {
  return wasErased && !memberships.some(({ state }) => state === 'member')
}

/** The private lists among these that an active subscriber joins only by confirming. */
export async function privateListsToConfirm(
  context: Context,
  { id, email }: Pick<Subscriber, 'id' | 'email'>,
  wanted: string[],
): Promise<string[]> {
  const memberships = await readMemberships(context, [id])
  if (isOutByErasure((await erasedAt(context, email)) !== null, memberships)) return privateAmong(wanted)
  const left = memberships.filter(({ state }) => state === 'left' || state === 'invited')
  return left.map(({ list }) => list).filter((list) => wanted.includes(list))
}
