import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'

export type HeldMail = Pick<Row<'mails'>, 'id' | 'kind' | 'recipient'> & { subject: string }

/** A reply or a confirmation has no campaign to pause, so it is held by being due on the last day there is. */
const never = Date.UTC(9999, 11, 31)

export async function holdSingleMails({ db }: Context): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('mails')
    .set({ due_at: never, detail: 'Held since a restore: see "cipher held-mail"' })
    .where('campaign_id', 'is', null)
    .where('status', '=', 'waiting')
    .executeTakeFirst()
  return Number(numUpdatedRows)
}

export function listHeldMail({ db }: Context): Promise<HeldMail[]> {
  return db
    .selectFrom('mails')
    .innerJoin('messages', 'messages.id', 'mails.message_id')
    .select(['mails.id', 'kind', 'recipient', 'subject'])
    .where('campaign_id', 'is', null)
    .where('status', '=', 'waiting')
    .where('due_at', '=', never)
    .orderBy('mails.id')
    .execute()
}

/** Sends all held mail after all, or gives it up. Returns what was held. */
export function decideHeldMail(context: Context, actor: string, decision: 'release' | 'discard'): Promise<HeldMail[]> {
  return transact(context, async (context) => {
    const held = await listHeldMail(context)
    const change =
      decision === 'release'
        ? { due_at: context.clock.now(), detail: null }
        : ({ status: 'skipped', detail: 'Discarded after a restore' } as const)
    for (const { id } of held) await context.db.updateTable('mails').set(change).where('id', '=', id).execute()
    if (held.length > 0) await recordAudit(context, actor, `held_mail.${decision}`, { mails: held.length })
    return held
  })
}
