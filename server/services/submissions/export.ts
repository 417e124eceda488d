import { setImmediate } from 'node:timers/promises'
import { leadFields } from '../../../client/shared/admin/leads.ts'
import type { Submission, SubmissionFilter } from '../../../client/shared/admin/submissions.ts'
import type { Context } from '../../context.ts'
import { type Cell, csvLines } from '../../csv.ts'
import { recordAudit } from '../audit.ts'
import { readSubmissions } from './records.ts'
import { selectSubmissions } from './selection.ts'

const pageSize = 100

const columns = [
  'id',
  'submitted_at',
  'status',
  'name',
  'email',
  'country',
  'message',
  'admin_notes',
  'replied_at',
  'replied_by_username',
  'ip_address',
  'agree',
  'service',
] as const satisfies (keyof Submission)[]

/**
 * The ids are settled first, so that a row that changes during a slow download is neither missed nor doubled, and so
 * that a failure comes before the first byte. The rows are read in pages: an open cursor would hold the only connection.
 */
export async function* exportSubmissions(
  context: Context,
  actor: string,
  filter: SubmissionFilter,
): AsyncGenerator<string> {
  const ids = await (await selectSubmissions(context, filter)).ids()
  // The search itself is left out: it is often a person's address, which the log would keep after their erasure.
  const { status, date_from, date_to, search } = filter
  const detail = { rows: ids.length, status, date_from, date_to, searched: Boolean(search) }
  await recordAudit(context, actor, 'submissions.export', detail)

  yield csvLines([[...columns, ...leadFields]])
  for (let start = 0; start < ids.length; start += pageSize) {
    const page = await readSubmissions(context, ids.slice(start, start + pageSize))
    yield csvLines(page.map(toRow))
    await setImmediate()
  }
}

function toRow(submission: Submission): Cell[] {
  const own = columns.map((column) => toCell(submission[column]))
  return own.concat(leadFields.map((field) => submission.lead?.[field] ?? null))
}

function toCell(value: Cell | boolean): Cell {
  if (typeof value !== 'boolean') return value
  return value ? 'Yes' : 'No'
}
