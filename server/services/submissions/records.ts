import type { Lead } from '../../../client/shared/admin/leads.ts'
import type { Reply, Submission } from '../../../client/shared/admin/submissions.ts'
import type { MailStatus, Route } from '../../../db/tables/mail.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { readEnquiryLeads } from '../leads/store.ts'

/** In the order given, each with its replies. An id that no longer exists is left out. */
export async function readSubmissions(context: Context, ids: number[]): Promise<Submission[]> {
  const rows = await context.db.selectFrom('submissions').selectAll().where('id', 'in', ids).execute()
  const replies = await readReplies(context, ids)
  const leads = await readEnquiryLeads(context, ids)
  const byId = new Map(rows.map((row) => [row.id, toRecord(row, replies.get(row.id) ?? [], leads.get(row.id) ?? null)]))
  return ids.flatMap((id) => byId.get(id) ?? [])
}

export async function requireSubmission(context: Context, id: number): Promise<Submission> {
  const [submission] = await readSubmissions(context, [id])
  if (!submission) throw new CipherError('not_found', 'There is no such submission. It may have been deleted.')
  return submission
}

/** Oldest first, by the submission's id. */
async function readReplies({ db }: Context, ids: number[]): Promise<Map<number, Reply[]>> {
  const rows = await db
    .selectFrom('submission_replies as reply')
    .leftJoin('mails', 'mails.id', 'reply.mail_id')
    .select(['reply.id', 'submission_id', 'subject', 'message', 'username', 'written_at', 'status', 'route', 'detail'])
    .where('submission_id', 'in', ids)
    .orderBy('reply.id')
    .execute()
  const replies = new Map<number, Reply[]>(ids.map((id) => [id, []]))
  for (const { submission_id, id, subject, message, username, detail, written_at, status, route } of rows) {
    replies.get(submission_id)?.push({
      id,
      subject,
      message,
      username,
      written_at: new Date(written_at).toISOString(),
      status: replyStatus(status, route),
      detail,
    })
  }
  return replies
}

function replyStatus(status: MailStatus | null, route: Route | null): Reply['status'] {
  if (status === 'sent' && route === 'outbox') return 'outbox'
  if (status === 'sending') return 'waiting'
  if (status === 'skipped') return 'failed'
  return status ?? 'unknown'
}

/** Field by field: spreading the row leaves garbage in V8's old space, which doubles a large export's memory. */
function toRecord(row: Row<'submissions'>, replies: Reply[], lead: Lead | null): Submission {
  return {
    id: row.id,
    name: row.name,
    email: row.email,
    country: row.country,
    message: row.message,
    status: row.status,
    submitted_at: new Date(row.submitted_at).toISOString(),
    replied_at: row.replied_at === null ? null : new Date(row.replied_at).toISOString(),
    replied_by_username: row.replied_by_username,
    admin_notes: row.admin_notes,
    ip_address: row.ip_address,
    agree: row.agree === 1,
    service: row.service,
    lead,
    replies,
  }
}
