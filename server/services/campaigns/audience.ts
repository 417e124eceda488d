import { type Expression, type SqlBool, sql } from 'kysely'
import type { ListSizes } from '../../../client/shared/admin/campaigns.ts'
import type { Cadence } from '../../../client/shared/cadence.ts'
import { listNames } from '../../../client/shared/lists.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { readProgress } from '../queue/progress.ts'
import { fromMask, toStored } from '../subscribers/list-mask.ts'
import { allLists } from '../subscribers/mailing-lists.ts'
import { isOnAny } from '../subscribers/members.ts'
import { cadenceOf, campaignCadence } from './cadence.ts'
import { listsToEnrol } from './lists.ts'
import type { Campaign } from './status.ts'

/** Whether a row of `subscribers` may be sent mail for any of these lists that is meant for readers of this cadence. */
export function isMailable(
  config: Config,
  lists: readonly string[],
  cadence: Cadence | null = null,
): Expression<SqlBool> {
  const stored = toStored(lists)
  return sql`(${isReachable(config)} and ${isOnAny({ ...stored, lists: maskFor(stored.lists, cadence) })})`
}

/** The same for the lists of a row of `campaigns`. */
export function isStillMailable(config: Config): Expression<SqlBool> {
  const columns = {
    lists: maskFor(sql.ref('campaigns.lists'), campaignCadence),
    private_lists: sql.ref('campaigns.private_lists'),
  }
  return sql`(${isReachable(config)} and ${isOnAny(columns)})`
}

/** The public lists, or none for a reader of another cadence. It has no effect on private lists. */
function maskFor(
  mask: number | Expression<unknown>,
  cadence: Cadence | null | Expression<unknown>,
): Expression<unknown> {
  return cadence === null ? sql`${mask}` : sql`iif(subscribers.cadence != ${cadence}, 0, ${mask})`
}

/** Demo rows never leave this machine. */
function isReachable({ relay }: Config): Expression<SqlBool> {
  return sql`subscribers.status = 'active' and ${relay?.isRemote ? sql`not subscribers.is_demo` : sql`true`}`
}

/** Whether a row of `subscribers` has yet to get this content, from this campaign or an earlier one. */
export function hasNotHad({
  id,
  content_key,
  route,
  afresh_lists,
  afresh_private_lists,
}: Campaign): Expression<SqlBool> {
  const isAfresh = isOnAny({ lists: afresh_lists, private_lists: afresh_private_lists })
  return sql`not exists (
    select 1 from campaigns cross join mails
    where campaigns.content_key = ${content_key} and campaigns.route = ${route}
      and mails.campaign_id = campaigns.id and mails.subscriber_id = subscribers.id
      and case
        when campaigns.id = ${id} then mails.status != 'skipped'
        else mails.status in ('sending', 'sent', 'unknown') and not ${isAfresh}
      end
  )`
}

/** How many these lists reach. With a campaign, only those whom adding the lists to it would reach. */
export async function countAudience(
  { db, config }: Context,
  lists: readonly string[],
  campaign?: Campaign,
  cadence: Cadence | null = campaign ? cadenceOf(campaign) : null,
): Promise<number> {
  const everyone = db
    .selectFrom('subscribers')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(isMailable(config, lists, cadence))
  return (await (campaign ? everyone.where(hasNotHad(campaign)) : everyone).executeTakeFirstOrThrow()).count
}

/** How many a campaign has yet to mail, with any lists that are added to it. */
export async function countStillToMail(context: Context, campaign: Campaign, added: string[] = []): Promise<number> {
  const { waiting } = await readProgress(context, { campaignId: campaign.id })
  return waiting + (await countAudience(context, [...added, ...listsToEnrol(campaign)], campaign))
}

/** How many a send to each list alone would reach. */
export async function countLists(context: Context, cadence: Cadence | null = null): Promise<ListSizes> {
  const { db, config } = context
  const groups = await db
    .selectFrom('subscribers')
    .select((eb) => ['lists', eb.fn.countAll<number>().as('count')])
    .where(isMailable(config, listNames, cadence))
    .groupBy('lists')
    .execute()
  // Leaving out the few who cannot be mailed is quicker than looking up every member.
  const { rows } = await sql<{ list: string; count: number }>`
    select list, count(*) as count from list_members
    where state = 'member' and subscriber_id not in (select id from subscribers where not (${isReachable(config)}))
    group by list`.execute(db)

  const sizes = new Map((await allLists(context)).map(({ name }) => [name, 0]))
  for (const { lists, count } of groups) {
    for (const list of fromMask(lists)) sizes.set(list, (sizes.get(list) ?? 0) + count)
  }
  for (const { list, count } of rows) sizes.set(list, count)
  return Object.fromEntries(sizes)
}
