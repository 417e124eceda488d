import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Expression, type SqlBool, sql } from 'kysely'
import { addressKey } from '../../../client/shared/email-address.ts'
import type { Context } from '../../context.ts'
import { CipherError, causeOf, systemCode } from '../../errors.ts'

/** Rows stay, since campaign totals count them. The trigger `mails_stay_wiped` calls off those that are waiting. */
const wiped = { recipient: '', detail: null, subscriber_id: null }

/** Whether a row of `mails` is no campaign's, and went to this person. What the firm mails itself is about others. */
export function isSingleMailTo({ config }: Context, address: string): Expression<SqlBool> {
  const isSalesAddress = addressKey(address) === addressKey(config.salesEmail)
  const isPersonal = isSalesAddress ? sql`mails.kind in ('confirmation', 'link', 'test')` : sql`true`
  return sql`(mails.campaign_id is null and mails.recipient = ${address} collate nocase and ${isPersonal})`
}

export async function wipeCampaignMail({ db }: Context, subscriberId: number): Promise<void> {
  await db.updateTable('mails').set(wiped).where('subscriber_id', '=', subscriberId).execute()
}

export async function wipeSingleMail(context: Context, address: string): Promise<void> {
  await wipeSignUpMail(context, address)
  await context.db.updateTable('mails').set(wiped).where(isSingleMailTo(context, address)).execute()
}

/** Confirmations and links, whose text goes too, since it holds a token. */
export async function wipeSignUpMail(context: Context, address: string): Promise<void> {
  const mails = await context.db
    .updateTable('mails')
    .set(wiped)
    .where(isSingleMailTo(context, address))
    .where('kind', 'in', ['confirmation', 'link'])
    .returning('message_id')
    .execute()
  for (const { message_id } of mails) {
    await context.db.updateTable('messages').set({ html: '', text: '' }).where('id', '=', message_id).execute()
  }
}

export async function removeWipedMailFromOutbox({ db, config: { outboxDir } }: Context): Promise<void> {
  const mails = await db
    .selectFrom('mails')
    .select('id')
    .where('recipient', '=', sql.lit(''))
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
