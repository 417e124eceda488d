import { domainToASCII } from 'node:url'
import { type Expression, type SqlBool, sql } from 'kysely'
import type { SubscriberFilter, SubscriberPage } from '../../../client/shared/admin/subscribers.ts'
import { subscriberStatuses, subscribersAPage } from '../../../client/shared/subscribers.ts'
import type { Context } from '../../context.ts'
import { toMask } from './list-mask.ts'
import { toRecord } from './records.ts'

/** Newest first. */
export async function listSubscribers(
  { db }: Context,
  filter: SubscriberFilter,
  page: number,
): Promise<SubscriberPage> {
  const counts = subscriberStatuses.map((status) => sql<number>`count(*) filter (where status = ${status})`.as(status))
  const status_counts = await db
    .selectFrom('subscribers')
    .select(counts)
    .where(matches({ ...filter, status: undefined }))
    .executeTakeFirstOrThrow()
  const total_count = subscriberStatuses
    .filter((status) => status === (filter.status ?? status))
    .reduce((sum, status) => sum + status_counts[status], 0)

  const skipped = (page - 1) * subscribersAPage
  const rows = await db
    .selectFrom('subscribers')
    .selectAll()
    .where(matches(filter))
    .orderBy('id', 'desc')
    // No more than there are, so that the scan ends with the last match.
    .limit(Math.max(0, Math.min(subscribersAPage, total_count - skipped)))
    .offset(skipped)
    .execute()
  return { subscribers: rows.map(toRecord), total_count, has_more: skipped + rows.length < total_count, status_counts }
}

/** Whether a row of `subscribers` passes the filter. */
export function matches({ search = '', status, list }: SubscriberFilter): Expression<SqlBool> {
  const text = asStored(search)
  const conditions = [
    text && sql`instr(email_key, ${text})`,
    status && sql`status = ${status}`,
    list && sql`lists & ${toMask([list])}`,
  ]
  return sql`(${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)})`
}

/** Domains are stored in punycode, so a whole label that is not ASCII is looked for in that form. */
function asStored(search: string): string {
  return search
    .trim()
    .toLowerCase()
    .replace(/[^@.]+/g, (label) => (/^[ -~]*$/.test(label) ? label : domainToASCII(label) || label))
}
