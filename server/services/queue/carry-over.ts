import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely'
import { copyRows, sharesIds } from '../../../db/replaced.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { queueCampaignMail } from './queue.ts'

// What a restore takes into `mails` from the database that it replaces.

/** Finds our subscriber for one of `theirs`. If damage has taken their subscriber's row, its id may still tell who it was. */
const joinReader = sql`
  left join replaced.subscribers as person on person.id = theirs.subscriber_id
  left join main.subscribers as reader on reader.email_key = coalesce(
    person.email_key,
    (select email_key from main.subscribers where id = theirs.subscriber_id and ${sharesIds}),
    lower(theirs.recipient)
  )`

/** Where two databases differ about a mail, the one in which it got further is believed. */
function progressOf(table: string): RawBuilder<number> {
  return sql`case ${sql.id(table, 'status')}
    when 'waiting' then 0 when 'skipped' then 1 when 'failed' then 2
    when 'sending' then 3 when 'unknown' then 4 when 'sent' then 5
  end`
}

function outcomeOf(table: string): RawBuilder<unknown> {
  const columns = ['message_id', 'status', 'failure', 'detail', 'due_at', 'finished_at']
  return sql.join(columns.map((column) => sql`${sql.id(column)} = ${sql.id(table, column)}`))
}

/** A row keeps its id where it can, since the links in a delivered mail carry it. */
export async function carryCampaignMails(
  context: Context,
  theirCampaignId: number,
  ours: Row<'campaigns'>,
): Promise<void> {
  const isIdTaken = sql`exists (
    select 1 from main.mails
    where id = theirs.id and (campaign_id is not ${ours.id} or subscriber_id != reader.id)
  )`
  const ourMessage = sql`select id from main.messages
    where version_of = ${ours.id} and token_slot = (select token_slot from replaced.messages where id = theirs.message_id)`
  await copyRows(
    context.db,
    'mails',
    {
      id: sql`iif(${isIdTaken}, null, theirs.id)`,
      campaign_id: ours.id,
      message_id: sql`coalesce((${ourMessage}), ${ours.message_id})`,
      subscriber_id: sql`reader.id`,
      // Mail to someone who is not in this database still counts, but no erasure could find their address in it.
      is_erased: sql`reader.id is null`,
      recipient: '',
      detail: sql`iif(reader.id is null, null, theirs.detail)`,
      status: sql`iif(reader.id is null and theirs.status = 'waiting', 'skipped', theirs.status)`,
    },
    sql`
      ${joinReader}
      where theirs.campaign_id = ${theirCampaignId}
      on conflict do update set ${outcomeOf('excluded')} where ${progressOf('excluded')} > ${progressOf('mails')}`,
  )
}

/** Whether damage has left mails of which nobody can say who had them. */
export async function hasMailsToLostReaders({ db }: Context): Promise<boolean> {
  const { rows } = await sql`
    select 1 from replaced.mails
    where not ${sharesIds} and recipient = '' and subscriber_id not in (select id from replaced.subscribers)
      and subscriber_id is not null
    limit 1`.execute(db)
  return rows.length > 0
}

/**
 * For a replaced database that lost some of its mails. A reader of the campaign for whom it has none may have had it, so
 * their mail becomes unknown, and goes only on an admin's word. Returns how many such readers there are.
 */
export async function markLostMailsUnknown(
  context: Context,
  theirCampaignId: number,
  ours: Row<'campaigns'>,
  isRecipient: Expression<SqlBool>,
): Promise<number> {
  const hasRow = sql`exists (select 1 from main.mails where subscriber_id = subscribers.id and campaign_id = ${ours.id})`
  await queueCampaignMail(context, ours, sql`${isRecipient} and not ${hasRow}`)
  const { numAffectedRows } = await sql`
    update main.mails
    set status = 'unknown', detail = 'The record of this mail was lost in a damaged database',
      finished_at = ${context.clock.now()}
    where campaign_id = ${ours.id} and status = 'waiting' and subscriber_id not in (
      select reader.id from replaced.mails as theirs ${joinReader}
      where theirs.campaign_id = ${theirCampaignId} and reader.id is not null
    )`.execute(context.db)
  return Number(numAffectedRows)
}

/** Replies and confirmations that the backup has as waiting, and that have gone since. */
export async function carrySingleMails({ db }: Context): Promise<number> {
  const { numAffectedRows } = await sql`
    update main.mails as ours set ${outcomeOf('theirs')}
    from replaced.mails as theirs
    where ours.campaign_id is null and theirs.id = ours.id and theirs.message_id = ours.message_id
      and theirs.recipient = ours.recipient and ${progressOf('theirs')} > ${progressOf('ours')}`.execute(db)
  return Number(numAffectedRows)
}
