import { setImmediate } from 'node:timers/promises'
import type { SubscriberFilter } from '../../../client/shared/admin/subscribers.ts'
import type { Context } from '../../context.ts'
import { csvLines } from '../../csv.ts'
import { recordAudit } from '../audit.ts'
import { matches } from './list.ts'
import { selectListed, toRecord } from './records.ts'

const pageSize = 200

/** CSV that an import reads back unchanged. Read in pages, since an open cursor would hold the only connection. */
export async function* exportSubscribers(
  context: Context,
  actor: string,
  filter: SubscriberFilter = {},
): AsyncGenerator<string> {
  // The search itself is left out, since it is often a person's address.
  const { status, list, search } = filter
  await recordAudit(context, actor, 'subscribers.export', { status, list, searched: Boolean(search) })
  yield csvLines([['email', 'status', 'lists', 'source', 'confirmed_at', 'cadence']])

  let after = 0
  for (;;) {
    const page = await selectListed(context)
      .where('id', '>', after)
      .where(matches(filter, 'row_by_row'))
      .orderBy('id')
      .limit(pageSize)
      .execute()
    const last = page.at(-1)
    if (!last) return
    after = last.id
    yield csvLines(
      page
        .map(toRecord)
        .map((row) => [row.email, row.status, row.lists.join(' '), row.source, row.confirmed_at, row.cadence]),
    )
    await setImmediate()
  }
}
