import { type Expression, type SqlBool, sql } from 'kysely'
import type { ListSizes } from '../../../client/shared/admin/campaigns.ts'
import { listNames } from '../../../client/shared/lists.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { fromMask, toMask } from '../subscribers/list-mask.ts'
import type { Campaign } from './status.ts'

/** Whether a row of `subscribers` may be sent mail for any of these lists. Demo rows never leave this machine. */
export function isMailable(config: Config, lists: number | Expression<unknown>): Expression<SqlBool> {
  const isReal = config.relay?.isRemote ? sql`not subscribers.is_demo` : sql`true`
  return sql`(subscribers.status = 'active' and subscribers.lists & ${lists} and ${isReal})`
}

/** Whether a row of `subscribers` has yet to get this content, from this campaign or an earlier one. */
export function hasNotHad({ id, content_key, route, afresh_lists }: Campaign): Expression<SqlBool> {
  return sql`not exists (
    select 1 from campaigns cross join mails
    where campaigns.content_key = ${content_key} and campaigns.route = ${route}
      and mails.campaign_id = campaigns.id and mails.subscriber_id = subscribers.id
      and case
        when campaigns.id = ${id} then mails.status != 'skipped'
        else mails.status in ('sending', 'sent', 'unknown') and not subscribers.lists & ${afresh_lists}
      end
  )`
}

/** How many these lists reach. With a campaign, only those whom adding the lists to it would reach. */
export async function countAudience({ db, config }: Context, lists: number, campaign?: Campaign): Promise<number> {
  const everyone = db
    .selectFrom('subscribers')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(isMailable(config, lists))
  return (await (campaign ? everyone.where(hasNotHad(campaign)) : everyone).executeTakeFirstOrThrow()).count
}

/** How many a send to each list alone would reach. */
export async function countLists({ db, config }: Context): Promise<ListSizes> {
  const groups = await db
    .selectFrom('subscribers')
    .select((eb) => ['lists', eb.fn.countAll<number>().as('count')])
    .where(isMailable(config, toMask(listNames)))
    .groupBy('lists')
    .execute()
  const sizes = Object.fromEntries(listNames.map((list) => [list, 0])) as ListSizes
  for (const { lists, count } of groups) {
    for (const list of fromMask(lists)) sizes[list] += count
  }
  return sizes
}
