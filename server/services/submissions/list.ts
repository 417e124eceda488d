import type { SubmissionPage, SubmissionQuery } from '../../../client/shared/admin/submissions.ts'
import type { Context } from '../../context.ts'
import { readSubmissions } from './records.ts'
import { selectSubmissions } from './selection.ts'

export async function listSubmissions(context: Context, query: SubmissionQuery): Promise<SubmissionPage> {
  const { status, page, limit } = query
  const selection = await selectSubmissions(context, query)
  const counts = await selection.countByStatus()
  const total = status === 'all' ? Object.values(counts).reduce((sum, count) => sum + count) : counts[status]
  const ids = await selection.ids({ offset: (page - 1) * limit, limit })
  return {
    submissions: await readSubmissions(context, ids),
    total_count: total,
    has_more: page * limit < total,
    status_counts: counts,
  }
}
