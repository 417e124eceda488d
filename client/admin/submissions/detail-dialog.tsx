import { type ReactNode, useEffect, useRef, useState } from 'react'
import { type SubmissionStatus, submissionStatuses } from '../../shared/admin/submission-rules.ts'
import type { Submission } from '../../shared/admin/submissions.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Select } from '../kit/fields.tsx'
import { useMay } from '../kit/may.ts'
import { Loaded } from '../kit/states.tsx'
import { toast } from '../kit/toast.tsx'
import { isConflict, useSubmission, useUpdate } from './calls.ts'
import { ChangeFailure } from './change-failure.tsx'
import { Details } from './details.tsx'
import { forgetSavedNotes, useNotesDraft } from './drafts.ts'
import { NotesField } from './notes-field.tsx'
import { statusLabels } from './status-badge.tsx'

interface DetailDialogProps {
  id: string
  /** Its row, if the list shows it. */
  listed: Submission | undefined
  onReply(submission: Submission): void
  onDelete(submission: Submission): void
  onClose(): void
}

export function DetailDialog({ id, listed, onReply, onDelete, onClose }: DetailDialogProps): ReactNode {
  const query = useSubmission(id, listed)
  const submission = query.data
  const [status, setStatus] = useState<SubmissionStatus>()
  const [notes] = useNotesDraft(id)
  const mayDelete = useMay('administer')
  const update = useUpdate(id, (_, { admin_notes }) => {
    if (admin_notes !== undefined) forgetSavedNotes(id, admin_notes ?? '')
    toast('Submission updated.')
  })
  useMarkRead(id, query.isFetchedAfterMount && query.isSuccess ? submission : undefined)

  function save(): void {
    // Only what the admin has touched is sent, so that a colleague's change to the other field survives.
    const change = { status, admin_notes: notes?.text, previous_notes: notes?.basedOn }
    if (status || notes) update.mutate(change, { onSuccess: onClose })
    else onClose()
  }

  // A conflict is over once the admin has chosen which notes to keep.
  const isSettled = isConflict(update.error) && notes?.basedOn !== update.variables?.previous_notes
  const footer = submission && (
    <>
      <ChangeFailure error={isSettled ? null : update.error} subject="The submission" verb="updated" />
      <Button className={mayDelete ? undefined : 'mr-auto'} onClick={() => onReply(submission)}>
        Reply
      </Button>
      {mayDelete && (
        <Button variant="danger" className="mr-auto" onClick={() => onDelete(submission)}>
          Delete
        </Button>
      )}
      <Button variant="plain" onClick={onClose}>
        Close
      </Button>
      <Button variant="primary" busy={update.isPending} onClick={save}>
        Update
      </Button>
    </>
  )
  return (
    <Dialog title="Submission Details" footer={footer} onClose={onClose}>
      <Loaded query={query} what="the submission">
        {(submission) => (
          <Details submission={submission}>
            <div className="grid grid-cols-1 gap-4 border-y py-5 sm:grid-cols-[10rem_minmax(0,1fr)]">
              <Select
                label="Status"
                value={status ?? submission.status}
                onChange={({ target }) => setStatus(submissionStatuses[target.selectedIndex])}
              >
                {submissionStatuses.map((status) => (
                  <option key={status} value={status}>
                    {statusLabels[status]}
                  </option>
                ))}
              </Select>
              <NotesField submission={submission} />
            </div>
          </Details>
        )}
      </Loaded>
    </Dialog>
  )
}

/** Decided once, from a fresh fetch: the list may still call one new that a colleague has since answered. */
function useMarkRead(id: string, fresh: Submission | undefined): void {
  const { mutate } = useUpdate(id)
  const isDecided = useRef(false)
  useEffect(() => {
    if (!fresh || isDecided.current) return
    isDecided.current = true
    const onError = (error: Error): void => toast(`It was not marked as read. ${errorText(error)}`, 'danger')
    if (fresh.status === 'new') mutate({ status: 'read' }, { onError })
  }, [fresh, mutate])
}
