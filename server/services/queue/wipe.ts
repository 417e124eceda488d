import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Expression, type SqlBool, sql } from 'kysely'
import { addressKey } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { CipherError, causeOf, systemCode } from '../../errors.ts'

/** How much of a mail's message goes with it. Other mails may share the message. */
type MessagePart = 'nothing' | 'body' | 'subject_and_body'

/** Whether a row of `mails` is no campaign's, and went to this person. What the firm mails itself is about others. */
export function isSingleMailTo({ config }: Context, address: string): Expression<SqlBool> {
  const isSalesAddress = addressKey(address) === addressKey(config.salesEmail)
  const isPersonal = isSalesAddress ? sql`mails.kind in ('confirmation', 'link', 'test')` : sql`true`
  return sql`(mails.campaign_id is null and mails.recipient = ${address} collate nocase and ${isPersonal})`
}

/**
 * Takes the address out of mails, and the relay's answer too, which often repeats it. The rows stay, since campaign
 * totals count them. The trigger `mails_stay_erased` calls off those that are waiting.
 */
export async function wipeMails(context: Context, which: Expression<SqlBool>, part: MessagePart): Promise<void> {
  const mails = await context.db
    .updateTable('mails')
    .set({ is_erased: 1, is_held: 0, recipient: '', blind_copy_of: null, subscriber_id: null, detail: null })
    .where(which)
    .returning('message_id')
    .execute()
  for (const { message_id } of mails) await wipeMessage(context, message_id, part)
}

export async function wipeMessage({ db }: Context, id: number, part: MessagePart): Promise<void> {
  if (part === 'nothing') return
  const blanks = { html: '', text: '', ...(part === 'subject_and_body' && { subject: '' }) }
  await db.updateTable('messages').set(blanks).where('id', '=', id).execute()
}

export function wipeCampaignMail(context: Context, subscriberId: number): Promise<void> {
  return wipeMails(context, sql`subscriber_id = ${subscriberId}`, 'nothing')
}

export async function wipeSingleMail(context: Context, address: string): Promise<void> {
  await wipeSignUpMail(context, address)
  await wipeMails(context, isSingleMailTo(context, address), 'nothing')
}

/** Confirmations and links, whose text goes too, since it holds a token. */
export function wipeSignUpMail(context: Context, address: string): Promise<void> {
  return wipeMails(context, sql`${isSingleMailTo(context, address)} and kind in ('confirmation', 'link')`, 'body')
}

export async function removeWipedMailFromOutbox({ db, config: { outboxDir } }: Context): Promise<void> {
  const mails = await db
    .selectFrom('mails')
    .select('id')
    .where('is_erased', '=', sql.lit(1))
    .where('route', '=', 'outbox')
    .execute()
  const ids = new Set(mails.map(({ id }) => id))
  if (ids.size === 0) return
  try {
    for (const name of await readdir(outboxDir)) {
      // A file is named after its mail, beginning with the id.
      if (ids.has(Number.parseInt(name, 10))) await rm(join(outboxDir, name), { force: true })
    }
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return
    throw new CipherError('failed', `Cannot remove erased mail from the outbox ${outboxDir}: ${causeOf(error)}.`)
  }
}
