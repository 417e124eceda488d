import { type SelectQueryBuilder, sql } from 'kysely'
import type { Row, Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'

// A subscriber's address never changes, so their mails do not repeat it. Only a mail without a subscriber has its own.

/** The address of a row of `mails`. It is empty once erased. */
export const recipientOfMail = sql<string>`coalesce(
  (select email from subscribers where id = mails.subscriber_id), mails.recipient
)`

/** Whole rows, each with its address as `recipient`. Of two columns with one name, the driver keeps the last. */
export function selectMails({ db }: Context): SelectQueryBuilder<Tables, 'mails', Row<'mails'>> {
  return db.selectFrom('mails').selectAll().select(recipientOfMail.as('recipient'))
}

/** Call it before deleting subscribers who are not being erased, so that their mails still say where they went. */
export async function detachMails({ db }: Context, subscriberIds: number[]): Promise<void> {
  await db
    .updateTable('mails')
    .set({ recipient: recipientOfMail, subscriber_id: null })
    .where('subscriber_id', 'in', subscriberIds)
    .execute()
}
