import type { Submission, SubmissionChange } from '../../../client/shared/admin/submissions.ts'
import type { Context } from '../../context.ts'
import { requireSubmission } from './records.ts'

/** Changes only the fields that are given. Blank notes are no notes. */
export async function updateSubmission(context: Context, id: number, change: SubmissionChange): Promise<Submission> {
  const { status, admin_notes: notes } = change
  await context.db
    .updateTable('submissions')
    .set({ status, admin_notes: notes?.trim() === '' ? null : notes })
    .where('id', '=', id)
    .execute()
  return requireSubmission(context, id)
}
