import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { Row } from '../../../db/tables.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { routeOf } from './queue.ts'
import { recipientOfMail } from './recipient.ts'

/** The server sends everything. A command sends single mails and its own campaign, if it has one. */
export type Scope = 'everything' | { campaignId: number | null }

export type ClaimedMail = Row<'mails'> & { token: string | null }

/** Single mails, which have no campaign, are a queue of their own. */
interface Queue {
  campaignId: number | null
}

interface Claim {
  /** Of the sender's lease. */
  epoch: number
  count: number
  /** Whether a row of `subscribers` still wants the mail of a row of `campaigns`. */
  isWanted: Expression<SqlBool>
}

/**
 * The first queue with mail that is due. Single mails go before any campaign, and older campaigns before newer.
 * After a mail was `turnedAway`, the queues behind its own come first.
 */
export async function nextQueue(
  { db, clock, config }: Context,
  scope: Scope,
  turnedAway?: ClaimedMail,
): Promise<Queue | undefined> {
  const route = routeLiteral(config)
  const hadTurn = turnedAway ? (turnedAway.campaign_id ?? 0) : -1
  // Not `exists`, which SQLite turns into a join that reads every waiting mail.
  const { rows } = await sql<Queue>`
    select id as "campaignId"
    from (
      select null as id
      union all
      select id from campaigns
      where status = 'sending' and route = ${route} and ${scope === 'everything' ? sql`true` : sql`id = ${scope.campaignId}`}
    ) as queue
    where (
      select true from mails
      where campaign_id is queue.id and status = 'waiting' and due_at <= ${clock.now()} and route = ${route}
        and not is_held
      limit 1
    )
    order by coalesce(id, 0) <= ${hadTurn}, id
    limit 1`.execute(db)
  return rows[0]
}

/**
 * Takes up to `count` rows for sending now. One statement checks the lease, the campaign and the subscription, so none
 * of them can change in between. A row whose subscriber has left comes back as skipped. A campaign's mail takes the
 * message that the campaign has by now.
 */
export async function claimMails(
  context: Context,
  queue: Queue,
  { epoch, count, isWanted }: Claim,
): Promise<ClaimedMail[]> {
  const { db, clock, config } = context
  const { rows } = await sql<ClaimedMail>`
    update mails
    set claim_epoch = ${epoch},
      message_id = coalesce((select message_id from campaigns where id = mails.campaign_id), message_id),
      status = case
        when campaign_id is null or exists (
          select 1 from subscribers, campaigns
          where subscribers.id = mails.subscriber_id and campaigns.id = mails.campaign_id
            and ${isWanted}
        ) then 'sending'
        else 'skipped'
      end
    where id in (
        select id from mails
        where campaign_id is ${queue.campaignId} and status = 'waiting' and due_at <= ${clock.now()}
          and route = ${routeLiteral(config)} and not is_held
        order by due_at, id
        limit ${sql.lit(count)}
      )
      and (select epoch from sender_lease) = ${epoch}
      and (campaign_id is null or (select status from campaigns where id = mails.campaign_id) = 'sending')
    returning *, ${recipientOfMail} as recipient,
      (select token from subscribers where id = mails.subscriber_id) as token`.execute(db)
  return rows
}

/** Bound as a parameter, a limit or a partial index's column makes SQLite plan the statement anew each time. */
function routeLiteral(config: Config): RawBuilder<unknown> {
  return sql.lit(routeOf(config))
}
