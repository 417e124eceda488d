import { type ReactNode, useEffect, useRef, useState } from 'react'
import { submissionLimits, submissionStatuses } from '../../shared/admin/submission-rules.ts'
import type { Submission, SubmissionChange } from '../../shared/admin/submissions.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Select, TextArea } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'
import { Loaded } from '../kit/states.tsx'
import { toast } from '../kit/toast.tsx'
import { useSubmission, useUpdate } from './calls.ts'
import { Details } from './details.tsx'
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
  // Only what the admin has touched is sent, so that a colleague's change to the other field survives.
  const [edits, setEdits] = useState<SubmissionChange>({})
  const update = useUpdate(id)
  useMarkRead(id, query.isFetchedAfterMount && query.isSuccess ? submission : undefined)

  function save(): void {
    const onSuccess = (): void => {
      toast('Submission updated.')
      onClose()
    }
    if (Object.keys(edits).length === 0) onClose()
    else update.mutate(edits, { onSuccess })
  }

  const footer = submission && (
    <>
      {update.error && (
        <div className="w-full">
          <Notice tone="danger" title="The submission was not updated">
            {errorText(update.error)}
          </Notice>
        </div>
      )}
      <Button onClick={() => onReply(submission)}>Reply</Button>
      <Button variant="danger" className="mr-auto" onClick={() => onDelete(submission)}>
        Delete
      </Button>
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
                value={edits.status ?? submission.status}
                onChange={({ target }) => setEdits({ ...edits, status: submissionStatuses[target.selectedIndex] })}
              >
                {submissionStatuses.map((status) => (
                  <option key={status} value={status}>
                    {statusLabels[status]}
                  </option>
                ))}
              </Select>
              <TextArea
                label="Admin Notes"
                rows={3}
                placeholder="Only admins see these."
                maxLength={submissionLimits.notesLength}
                value={edits.admin_notes ?? submission.admin_notes ?? ''}
                onChange={({ target }) => setEdits({ ...edits, admin_notes: target.value })}
              />
            </div>
          </Details>
        )}
      </Loaded>
    </Dialog>
  )
}

/** Once, and only on the server's fresh word: the list may still call one new that a colleague has since answered. */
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
