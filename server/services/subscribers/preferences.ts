import type { Cadence } from '../../../client/shared/cadence.ts'
import { chosenLists, type Preferences, toPreferences } from '../../../client/shared/lists.ts'
import { newsletterMessages, type Subscription } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { requireOffered, setCadence } from './cadence.ts'
import { type Origin, recordConsent } from './consent.ts'
import { fromMask, toMask } from './list-mask.ts'
import { privateListsOf } from './members.ts'
import { findByAddress, type Subscriber } from './subscriber.ts'

export function toSubscription({ email, confirmed_at, lists, cadence }: Subscriber): Subscription {
  return {
    email,
    status: 'active',
    confirmed_at: confirmed_at === null ? null : new Date(confirmed_at).toISOString(),
    preferences: toPreferences(fromMask(lists)),
    cadence,
  }
}

export async function readSubscription(context: Context, address: string): Promise<Subscription> {
  return toSubscription(await requireActive(context, address))
}

/** What is left out stays as it is. With no list at all, mail is paused. */
export function savePreferences(
  context: Context,
  address: string,
  { cadence, ...changes }: Partial<Preferences> & { cadence?: Cadence },
  origin: Origin,
): Promise<Subscription> {
  return transact(context, async (context) => {
    const subscriber = await requireActive(context, address)
    if (cadence !== subscriber.cadence) requireOffered(context, cadence)
    const lists = toMask(chosenLists({ ...toSubscription(subscriber).preferences, ...changes }))
    if (lists !== subscriber.lists) {
      await context.db
        .updateTable('subscribers')
        .set({ lists, dropped_lists: (subscriber.dropped_lists | subscriber.lists) & ~lists })
        .where('id', '=', subscriber.id)
        .execute()
      const privateLists = await privateListsOf(context, subscriber.id)
      await recordConsent(context, subscriber.id, { event: 'lists_changed', lists, privateLists, ...origin })
    }
    return toSubscription(await setCadence(context, { ...subscriber, lists }, cadence, origin))
  })
}

async function requireActive(context: Context, address: string): Promise<Subscriber> {
  const subscriber = await findByAddress(context, address)
  if (subscriber?.status !== 'active') throw new CipherError('not_found', newsletterMessages.addressNotFound)
  return subscriber
}
