import type { Context } from '../../context.ts'
import { type ConsentEvent, recordConsent } from './consent.ts'
import type { Subscriber } from './subscriber.ts'

/** Acts on fresh consent. An active subscriber only gains lists; anyone else starts anew with those asked for. */
export async function activate(context: Context, subscriber: Subscriber, consent: ConsentEvent): Promise<Subscriber> {
  const change =
    subscriber.status === 'active' && !subscriber.is_demo
      ? { lists: subscriber.lists | consent.lists }
      : { lists: consent.lists, source: consent.source, confirmed_at: context.clock.now() }
  await recordConsent(context, subscriber.id, consent)
  return context.db
    .updateTable('subscribers')
    .set({ ...change, status: 'active', is_demo: 0, dropped_lists: subscriber.dropped_lists & ~consent.lists })
    .where('id', '=', subscriber.id)
    .returningAll()
    .executeTakeFirstOrThrow()
}
