import { domainToASCII } from 'node:url'
import { type Expression, type SqlBool, sql } from 'kysely'
import type { SubscriberFilter, SubscriberPage } from '../../../client/shared/admin/subscribers.ts'
import { isListName } from '../../../client/shared/lists.ts'
import { departedStatuses, subscribersAPage } from '../../../client/shared/subscribers.ts'
import type { Context } from '../../context.ts'
import { toStored } from './list-mask.ts'
import { requireLists } from './mailing-lists.ts'
import { isAmongMembers, isOnAny } from './members.ts'
import { selectListed, toRecord } from './records.ts'

/** Newest first. */
export async function listSubscribers(
  context: Context,
  filter: SubscriberFilter,
  page: number,
): Promise<SubscriberPage> {
  await requireFilter(context, filter)
  const groups = await context.db
    .selectFrom('subscribers')
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .where(matches({ ...filter, status: undefined }))
    .groupBy('status')
    .execute()
  const status_counts = { active: 0, pending: 0, unsubscribed: 0, bounced: 0, complained: 0 }
  for (const { status, count } of groups) status_counts[status] = count
  const total_count = filter.status ? status_counts[filter.status] : groups.reduce((sum, { count }) => sum + count, 0)

  const skipped = (page - 1) * subscribersAPage
  const rows = await selectListed(context)
    .where(matches(filter))
    .orderBy('id', 'desc')
    // No more than there are, so that the scan ends with the last match.
    .limit(Math.max(0, Math.min(subscribersAPage, total_count - skipped)))
    .offset(skipped)
    .execute()
  return { subscribers: rows.map(toRecord), total_count, has_more: skipped + rows.length < total_count, status_counts }
}

export async function requireFilter(context: Context, { list }: SubscriberFilter): Promise<void> {
  if (list !== undefined) await requireLists(context, [list])
}

/**
 * Whether a row of `subscribers` passes the filter. A private list's members are read first, which is quickest for one
 * query. A caller that walks every page asks for `row_by_row`, or each page would read them all again.
 */
export function matches(
  { search = '', status, list }: SubscriberFilter,
  lookUp: 'members_first' | 'row_by_row' = 'members_first',
): Expression<SqlBool> {
  const isOn = (name: string): Expression<SqlBool> =>
    lookUp === 'row_by_row' || isListName(name) ? isOnAny(toStored([name])) : isAmongMembers(name)
  const text = asStored(search)
  const conditions = [
    text && sql`instr(email_key, ${text})`,
    status && sql`status = ${status}`,
    list && isOn(list),
    // Not `not in`, which looks each row up in a temporary index.
    ...(list ? departedStatuses.map((departed) => sql`status != ${departed}`) : []),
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
