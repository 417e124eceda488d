import { useMutation } from '@tanstack/react-query'
import { Check, Undo2, X } from 'lucide-react'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { longestRejection } from '../../shared/admin/approval-rules.ts'
import type { ApprovalEffect, OpenedApproval } from '../../shared/admin/approvals.ts'
import { plural } from '../../shared/plural.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { TextArea } from '../kit/fields.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'

type Decision = 'approve' | 'reject' | 'withdraw'
export type Decide = (decision: Decision, body?: { reason: string }) => Promise<void>

interface DecisionProps {
  request: OpenedApproval
  effect: ApprovalEffect
  /** Given while the version on show is not the one that the page was opened with. */
  onSeen?(): void
  onDecide: Decide
}

const bar = 'sticky bottom-0 z-10 col-span-full border-t bg-ink px-4 py-3 max-lg:-mx-4 lg:px-0'

/** Stays within reach of a thumb while the mail is read. */
export function DecisionBar({ request, effect, onSeen, onDecide }: DecisionProps): ReactNode {
  const { asked_by, cannot_approve, can_withdraw } = request
  const { recipients, starts, summary, obstacles } = effect
  const mayReject = useMay('approve') && !can_withdraw
  const [question, setQuestion] = useState<Decision | null>(null)
  const close = (): void => setQuestion(null)

  if (onSeen) {
    return (
      <div className={bar}>
        <Notice tone="danger" title="This is a new version">
          <p>{asked_by} changed the request after you opened it, so nothing was decided. Read it again.</p>
          <Button className="mt-2" onClick={onSeen}>
            I have read the new version
          </Button>
        </Notice>
      </div>
    )
  }
  if (cannot_approve && !can_withdraw && !mayReject) return null
  const when = starts ? `on ${starts}` : 'now'
  return (
    <div className={bar}>
      <div className="flex justify-end gap-3 *:min-h-11 max-sm:*:flex-1 sm:*:min-w-36">
        {can_withdraw && (
          <Button icon={Undo2} onClick={() => setQuestion('withdraw')}>
            Withdraw
          </Button>
        )}
        {mayReject && (
          <Button variant="danger" icon={X} onClick={() => setQuestion('reject')}>
            Reject
          </Button>
        )}
        {!cannot_approve && obstacles.length === 0 && (
          <Button variant="primary" icon={Check} onClick={() => setQuestion('approve')}>
            Approve
          </Button>
        )}
      </div>
      {question === 'approve' && (
        <Confirm title="Approve this?" action="Yes, approve it" onConfirm={() => onDecide('approve')} onClose={close}>
          {recipients > 0
            ? `It goes to ${plural(recipients, 'recipient')} ${when}. Mail that has left cannot be recalled.`
            : summary}
        </Confirm>
      )}
      {question === 'withdraw' && (
        <Confirm
          title="Withdraw your request?"
          action="Withdraw it"
          onConfirm={() => onDecide('withdraw')}
          onClose={close}
        >
          Nobody can approve it then. You can ask again later.
        </Confirm>
      )}
      {question === 'reject' && <RejectDialog asker={asked_by} onDecide={onDecide} onClose={close} />}
    </div>
  )
}

function RejectDialog({ asker, onDecide, onClose }: { asker: string; onDecide: Decide; onClose(): void }): ReactNode {
  const form = useId()
  const [reason, setReason] = useState('')
  const rejecting = useMutation({ mutationFn: () => onDecide('reject', { reason }), onSuccess: onClose })
  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!rejecting.isPending) rejecting.mutate()
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" type="submit" form={form} busy={rejecting.isPending}>
        Reject it
      </Button>
    </>
  )
  return (
    <Dialog size="small" title="Reject this?" footer={footer} onClose={onClose}>
      <form id={form} className="grid grid-cols-1 gap-3" onSubmit={submit}>
        <TextArea
          label="Reason"
          hint={`Say what ${asker} should change.`}
          required
          autoFocus
          rows={3}
          maxLength={longestRejection}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        {rejecting.error && <Notice tone="danger">{errorText(rejecting.error)}</Notice>}
      </form>
    </Dialog>
  )
}
