import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { discardHeldMails, releaseHeldMails } from './status.ts'

type HeldMail = Pick<Row<'mails'>, 'id' | 'kind' | 'recipient'> & { subject: string }

export function listHeldMail({ db }: Context): Promise<HeldMail[]> {
  return db
    .selectFrom('mails')
    .innerJoin('messages', 'messages.id', 'mails.message_id')
    .select(['mails.id', 'kind', 'recipient', 'subject'])
    .where('campaign_id', 'is', null)
    .where('status', '=', 'waiting')
    .where('is_held', '=', 1)
    .orderBy('mails.id')
    .execute()
}

/** Sends all held mail after all, or gives it up. Returns what was held. */
export function decideHeldMail(context: Context, actor: string, decision: 'release' | 'discard'): Promise<HeldMail[]> {
  return transact(context, async (context) => {
    const held = await listHeldMail(context)
    if (decision === 'release') await releaseHeldMails(context)
    else await discardHeldMails(context, 'Discarded after a restore')
    if (held.length > 0) await recordAudit(context, actor, `held_mail.${decision}`, { mails: held.length })
    return held
  })
}
