import type { Cadence } from '../../../client/shared/cadence.ts'
import type { Context } from '../../context.ts'
import { setCadence } from './cadence.ts'
import { type ConsentEvent, recordConsent } from './consent.ts'
import { privateListsOf, setMemberState } from './members.ts'
import type { Subscriber } from './subscriber.ts'

/** Acts on fresh consent. An active subscriber only gains lists; anyone else starts anew with those asked for. */
export async function activate(
  context: Context,
  subscriber: Subscriber,
  consent: ConsentEvent & { cadence?: Cadence | null },
): Promise<Subscriber> {
  const isAnew = subscriber.status !== 'active' || subscriber.is_demo
  const change = isAnew
    ? { lists: consent.lists, source: consent.source, confirmed_at: context.clock.now() }
    : { lists: subscriber.lists | consent.lists }
  // A bounced address keeps its private lists for an admin's undo, but must not get them back by signing up.
  if (isAnew) await setMemberState(context, subscriber.id, await privateListsOf(context, subscriber.id), 'removed')
  await setMemberState(context, subscriber.id, consent.privateLists ?? [], 'member')
  await recordConsent(context, subscriber.id, consent)
  const active = await context.db
    .updateTable('subscribers')
    .set({ ...change, status: 'active', is_demo: 0, dropped_lists: subscriber.dropped_lists & ~consent.lists })
    .where('id', '=', subscriber.id)
    .returningAll()
    .executeTakeFirstOrThrow()
  return setCadence(context, active, consent.cadence ?? (isAnew ? 'daily' : null), consent)
}
