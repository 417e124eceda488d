import { type Expression, type Insertable, type SqlBool, sql } from 'kysely'
import type { Route } from '../../../db/tables/mail.ts'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import type { Message } from '../../mail/message.ts'
import { transact } from '../../transact.ts'

export interface SingleMail {
  kind: Exclude<Row<'mails'>['kind'], 'campaign'>
  message: Message
  /** Each gets a copy of their own, and sees no other. */
  recipients: string[]
  /** Also gets the first recipient's mail, still addressed to them. */
  blindCopyTo?: string
  /** For mail that is useless after a time. Any other waits for the relay however long that takes. */
  giveUpAt?: number
}

/** A public site without a relay queues for the relay that it will have. */
export function routeOf(config: Config): Route {
  return config.transport === 'outbox' ? 'outbox' : 'relay'
}

export async function storeMessage({ db }: Context, message: Insertable<Tables['messages']>): Promise<number> {
  const { id } = await db.insertInto('messages').values(message).returning('id').executeTakeFirstOrThrow()
  return id
}

/** Queues mail that is no campaign, and so goes first. Returns the ids of its rows, in the recipients' order. */
export function queueMail(context: Context, mail: SingleMail): Promise<number[]> {
  const { kind, message, recipients, blindCopyTo, giveUpAt } = mail
  const copies = blindCopyTo ? [{ recipient: blindCopyTo, blind_copy_of: recipients[0] }] : []
  return transact(context, async (context) => {
    const shared = {
      kind,
      message_id: await storeMessage(context, message),
      route: routeOf(context.config),
      due_at: context.clock.now(),
      give_up_at: giveUpAt ?? null,
    }
    const rows = await context.db
      .insertInto('mails')
      .values([...recipients.map((recipient) => ({ recipient })), ...copies].map((row) => ({ ...shared, ...row })))
      .returning('id')
      .execute()
    return rows.map(({ id }) => id).sort((a, b) => a - b)
  })
}

/** Queues a campaign for the rows of `subscribers` that match. One whose mail was skipped waits again. */
export async function queueCampaignMail(
  { db, clock }: Context,
  { id, message_id, route }: Row<'campaigns'>,
  whichSubscribers: Expression<SqlBool>,
): Promise<void> {
  await sql`
    insert into mails (kind, campaign_id, message_id, subscriber_id, recipient, route, due_at)
    select 'campaign', ${id}, ${message_id}, id, '', ${route}, ${clock.now()}
    from subscribers where ${whichSubscribers}
    on conflict (subscriber_id, campaign_id) do update set status = 'waiting', due_at = excluded.due_at
      where status = 'skipped'`.execute(db)
}

/** Like `queueMail`, but a recipient for whom the same message is still waiting has that one tried now instead. */
export function queueUnlessWaiting(context: Context, mail: SingleMail): Promise<number[]> {
  const { kind, message, recipients, giveUpAt = null } = mail
  return transact(context, async (context) => {
    const waiting = await context.db
      .updateTable('mails')
      .set({ due_at: context.clock.now(), give_up_at: giveUpAt, is_held: 0 })
      .where('campaign_id', 'is', null)
      .where('status', '=', 'waiting')
      .where('kind', '=', kind)
      .where('route', '=', routeOf(context.config))
      .where('recipient', 'in', recipients)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('messages')
            .select('messages.id')
            .whereRef('messages.id', '=', 'message_id')
            .where('subject', '=', message.subject)
            .where('html', '=', message.html),
        ),
      )
      .returning(['id', 'recipient'])
      .execute()
    const others = recipients.filter((address) => !waiting.some(({ recipient }) => recipient === address))
    const added = others.length > 0 ? await queueMail(context, { ...mail, recipients: others }) : []
    return [...waiting.map(({ id }) => id), ...added]
  })
}
