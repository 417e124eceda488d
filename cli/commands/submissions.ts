import type { SubmissionFilter } from '../../client/shared/admin/submissions.ts'
import { exportSubmissions } from '../../server/services/submissions/export.ts'
import { writeCsv } from '../csv-output.ts'
import type { Invocation } from '../invocation.ts'

interface ExportOptions extends Partial<Pick<SubmissionFilter, 'status' | 'search'>> {
  from?: string
  to?: string
  out?: string
}

export function exportMatching(invocation: Invocation, options: ExportOptions): Promise<void> {
  const { status = 'all', search, from, to, out } = options
  const filter = { status, search, date_from: from, date_to: to, sort_by: 'submitted_at', sort_order: 'desc' } as const
  return invocation.withContext((context) =>
    writeCsv(invocation, exportSubmissions(context, invocation.actor, filter), out),
  )
}
