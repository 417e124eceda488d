import { sql } from 'kysely'
import type { Deletion } from '../../../client/shared/admin/submissions.ts'
import type { Context } from '../../context.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { wipeFinishedMail, withdrawMail } from './mail.ts'
import { requireSubmission } from './records.ts'

/** A reply that has not left yet is still sent, since tidying up after answering must not take the answer back. */
export function deleteSubmission(context: Context, actor: string, id: number): Promise<Deletion> {
  return transact(context, async (context) => {
    const { replies } = await requireSubmission(context, id)
    await withdrawMail(context, id, ['enquiry'])
    await removeSubmission(context, id)
    await recordAudit(context, actor, 'submissions.delete', { id })
    return { replies_waiting: replies.filter(({ status }) => status === 'waiting').length }
  })
}

/** Takes its replies, its chat notice and its words in the search index with it. Call it in a transaction. */
export async function removeSubmission(context: Context, id: number): Promise<void> {
  await wipeFinishedMail(context, id)
  // By default the index only marks words as deleted. Cutting them out is too slow to leave on for clearing demo rows.
  await setSecureDelete(context, 1)
  await context.db.deleteFrom('submissions').where('id', '=', id).execute()
  await setSecureDelete(context, 0)
}

async function setSecureDelete({ db }: Context, flag: 0 | 1): Promise<void> {
  await sql`insert into submission_search (submission_search, rank) values ('secure-delete', ${sql.lit(flag)})`.execute(
    db,
  )
}
