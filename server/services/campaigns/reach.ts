import { type Expression, type SqlBool, sql } from 'kysely'
import type { Context } from '../../context.ts'
import { isMailable } from './audience.ts'
import type { Campaign } from './status.ts'

// Who has had which revision of some content. Mail in flight or in doubt counts, since it may have arrived.

type Mailed = Pick<Campaign, 'content_key' | 'route'>

const noticePrefix = 'correction:'
const mayHaveArrived = sql`mails.status in ('sending', 'sent', 'unknown')`

/** The notices of a correction are campaigns under a key of their own, so that no send takes one for the briefing. */
export function noticeKeyOf(contentKey: string): string {
  return noticePrefix + contentKey
}

/** The key of the content itself, given its own or that of its notices. */
export function originalKeyOf(key: string): string {
  return key.startsWith(noticePrefix) ? key.slice(noticePrefix.length) : key
}

/** Whether a row of `subscribers` has had this content, but neither this revision nor a notice of it. */
export function hasEarlierText({ content_key, route }: Mailed, revision: number): Expression<SqlBool> {
  const key = originalKeyOf(content_key)
  return sql`(
    select max(messages.revision) from campaigns cross join mails cross join messages
    where campaigns.content_key in (${key}, ${noticeKeyOf(key)}) and campaigns.route = ${route}
      and mails.campaign_id = campaigns.id and mails.subscriber_id = subscribers.id and ${mayHaveArrived}
      and messages.id = mails.message_id
  ) < ${revision}`
}

/** How many a notice of this revision would go to. */
export async function countToNotify(
  { db, config }: Context,
  mailed: Mailed,
  revision: number,
  lists: readonly string[],
): Promise<number> {
  const { count } = await db
    .selectFrom('subscribers')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(isMailable(config, lists))
    .where(hasEarlierText(mailed, revision))
    .executeTakeFirstOrThrow()
  return count
}

/** How many were mailed a text from before this revision, whether or not they still subscribe. */
export async function countEarlierReaders(
  { db }: Context,
  { content_key, route }: Mailed,
  revision: number,
): Promise<number> {
  // An erased reader's mail has no subscriber, and counts by itself.
  const { rows } = await sql<{ count: number }>`
    select count(distinct coalesce(mails.subscriber_id, -mails.id)) as count
    from campaigns cross join messages cross join mails
    where campaigns.content_key = ${content_key} and campaigns.route = ${route}
      and messages.version_of = campaigns.id and messages.revision < ${revision}
      and mails.campaign_id = campaigns.id and ${mayHaveArrived} and mails.message_id = messages.id`.execute(db)
  return rows[0]?.count ?? 0
}
