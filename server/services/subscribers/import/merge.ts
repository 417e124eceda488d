import type { ListName } from '../../../../client/shared/lists.ts'
import type { Context } from '../../../context.ts'
import { recordConsent } from '../consent.ts'
import { toMask } from '../list-mask.ts'
import { createSubscriber, type Subscriber } from '../subscriber.ts'
import { stopMailing } from '../unsubscribe.ts'
import type { Entry } from './entries.ts'

export type Verdict = 'added' | 'existing' | 'kept_out'

/** An import never brings back someone who left, and an opt-out in the file always wins. */
export function judge(entry: Entry, known: Pick<Subscriber, 'status'> | undefined): Verdict {
  if (known?.status === 'active' && entry.status === 'pending') return 'existing'
  if (entry.status !== 'active' || (known && known.status !== 'active' && known.status !== 'pending')) return 'kept_out'
  return known?.status === 'active' ? 'existing' : 'added'
}

/** `chosen` lists are joined as well as the file's own. With neither, it is the general list. */
export async function merge(
  context: Context,
  entry: Entry,
  known: Subscriber | undefined,
  chosen: readonly ListName[] | undefined,
): Promise<void> {
  const { email, status, source, confirmedAt } = entry
  const lists = toMask([...(entry.lists ?? (chosen ? [] : ['general' as const])), ...(chosen ?? [])])
  const consent = { event: 'imported', source, at: confirmedAt ?? undefined } as const
  const confirmed_at = confirmedAt ?? (status === 'active' ? context.clock.now() : null)

  if (!known) {
    // Demo rows that come back from an export must stay demo rows.
    const is_demo = source === 'demo' ? 1 : 0
    const { id } = await createSubscriber(context, { email, status, lists, source, confirmed_at, is_demo })
    return recordConsent(context, id, { ...consent, lists })
  }
  if (status === 'pending' || (known.status !== 'active' && known.status !== 'pending')) return
  if (status !== 'active') return stopMailing(context, known, { event: status, source: 'import' })

  const gained = lists & ~known.lists & ~known.dropped_lists
  if (gained === 0 && known.status === 'active') return
  await context.db
    .updateTable('subscribers')
    .set({ status, lists: known.lists | gained, confirmed_at: known.confirmed_at ?? confirmed_at })
    .where('id', '=', known.id)
    .execute()
  await recordConsent(context, known.id, { ...consent, lists: gained })
}
