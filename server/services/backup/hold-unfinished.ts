import { sql } from 'kysely'
import { plural } from '../../../client/shared/plural.ts'
import { emptiedByRestore } from '../../../db/policies.ts'
import type { Context } from '../../context.ts'
import { raiseAlert } from '../alerts.ts'
import { noteRestore } from '../briefings/folder/after-restore.ts'
import { markPaused } from '../campaigns/status.ts'
import { holdSingleMails, markInFlightUnknown } from '../queue/status.ts'

export interface HeldByRestore {
  /** Their ids. */
  campaigns: number[]
  single_mails: number
}

const reason = 'It was unfinished when a backup was restored, so it waits for an admin to resume or cancel it.'

function reasonInDoubt(id: number): string {
  return (
    'A backup was restored over a damaged database, and for some readers it is not known whether they had it. ' +
    `Their mail is listed as unknown. Resuming leaves them out, and "cipher campaigns retry ${id} --unknown" mails them.`
  )
}

/** Ends all that was under way when the backup was made, so that nothing goes on until an admin says so. */
export async function holdUnfinishedWork(context: Context, campaignsInDoubt: number[]): Promise<HeldByRestore> {
  const { db } = context
  for (const table of emptiedByRestore) await sql`delete from ${sql.table(table)}`.execute(db)
  await db.updateTable('sender_lease').set({ expires_at: 0, trouble: null, trouble_since: null }).execute()
  await db
    .updateTable('meta')
    .set({ value: sql`json_set(value, '$.runningUntil', 0)` })
    .where('key', '=', 'server')
    .execute()
  await markInFlightUnknown(context, sql`true`, 'This was in flight before a restore')

  await noteRestore(context)

  const single_mails = await holdSingleMails(context, 'Held since a restore: see "cipher held-mail"')
  if (single_mails > 0) {
    const message = `A restore held ${plural(single_mails, 'mail')} outside any campaign. See "cipher held-mail".`
    await raiseAlert(context, 'mail_held', message)
  }
  return { campaigns: await holdCampaigns(context, campaignsInDoubt), single_mails }
}

async function holdCampaigns(context: Context, inDoubt: number[]): Promise<number[]> {
  const unfinished = await context.db
    .selectFrom('campaigns')
    .select('id')
    .where('status', 'in', ['draft', 'scheduled', 'sending', 'paused'])
    .where('is_unapproved', '=', 0)
    .orderBy('id')
    .execute()
  for (const { id } of unfinished)
    await markPaused(context, id, 'restore', inDoubt.includes(id) ? reasonInDoubt(id) : reason)
  return unfinished.map(({ id }) => id)
}
