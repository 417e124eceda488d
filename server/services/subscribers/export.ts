import { setImmediate } from 'node:timers/promises'
import type { Context } from '../../context.ts'
import { csvLines } from '../../csv.ts'
import { recordAudit } from '../maintenance/audit.ts'
import { fromMask } from './list-mask.ts'

const pageSize = 500

/** CSV that an import reads back unchanged. Read in pages, since an open cursor would hold the only connection. */
export async function* exportSubscribers(context: Context, actor: string): AsyncGenerator<string> {
  await recordAudit(context, actor, 'subscribers.export', {})
  yield csvLines([['email', 'status', 'lists', 'source', 'confirmed_at']])

  let after = 0
  for (;;) {
    const page = await context.db
      .selectFrom('subscribers')
      .select(['id', 'email', 'status', 'lists', 'source', 'confirmed_at'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(pageSize)
      .execute()
    const last = page.at(-1)
    if (!last) return
    after = last.id
    yield csvLines(
      page.map(({ email, status, lists, source, confirmed_at }) => {
        const confirmedAt = confirmed_at === null ? null : new Date(confirmed_at).toISOString()
        return [email, status, fromMask(lists).join(' '), source, confirmedAt]
      }),
    )
    await setImmediate()
  }
}
