import type { Submission, SubmissionChange } from '../../../client/shared/admin/submissions.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { requireSubmission } from './records.ts'

/** Changes only the fields that are given. */
export function updateSubmission(context: Context, id: number, change: SubmissionChange): Promise<Submission> {
  const [notes, previous] = [asStored(change.admin_notes), asStored(change.previous_notes)]
  return transact(context, async (context) => {
    const saved = (await requireSubmission(context, id)).admin_notes
    // Notes that equal the saved ones are the same request again, after a lost answer.
    if (notes !== undefined && previous !== undefined && saved !== previous && saved !== notes) {
      throw new CipherError('conflict', 'The notes have changed since you began. Choose which to keep.')
    }
    await context.db
      .updateTable('submissions')
      .set({ status: change.status, admin_notes: notes })
      .where('id', '=', id)
      .execute()
    return requireSubmission(context, id)
  })
}

/** Blank notes are no notes. */
function asStored(notes: string | null | undefined): string | null | undefined {
  return notes?.trim() === '' ? null : notes
}
