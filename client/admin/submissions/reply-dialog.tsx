import { Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { company } from '../../content/company.ts'
import { submissionLimits } from '../../shared/admin/submission-rules.ts'
import type { ReplyDraft, ReplyOutcome, Submission } from '../../shared/admin/submissions.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { TextArea, TextField } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'
import { useStatus } from '../kit/status.ts'
import { toast } from '../kit/toast.tsx'
import { useReply } from './calls.ts'
import { TypedText } from './typed-text.tsx'

interface ReplyDialogProps {
  submission: Submission
  /** What was typed before the dialog was last dismissed. */
  unsent: ReplyDraft | undefined
  /** A dismissal hands the draft back, so that a stray Escape loses nothing. Cancel and Send do not. */
  onClose(unsent?: ReplyDraft): void
}

const signOff = `\n\nBest regards,\nThe ${company.name} Team`

const outcomes = {
  relay: 'Your reply is on its way.',
  outbox: 'No relay is set, so your reply goes to the outbox.',
  none: 'Your reply is saved, and waits until a relay is set.',
}

function firstDraft({ name }: Submission): ReplyDraft {
  const greeting = name ? `Hello ${name},` : 'Hello,'
  return {
    subject: 'Re: Your inquiry',
    message: `${greeting}\n\nThank you for contacting ${company.name}.\n\n${signOff}`,
  }
}

export function ReplyDialog({ submission, unsent, onClose }: ReplyDialogProps): ReactNode {
  const [draft, setDraft] = useState(unsent ?? firstDraft(submission))
  const reply = useReply(submission.id)
  const { transport } = useStatus()

  function onSuccess({ already_sent }: ReplyOutcome): void {
    toast(already_sent ? 'This reply had just been sent, so it was not sent again.' : outcomes[transport])
    onClose()
  }

  // There is no form, since Enter in the subject would send the greeting alone.
  const footer = (
    <>
      {reply.error && (
        <div className="w-full">
          <Notice tone="danger" title="The reply was not sent">
            {errorText(reply.error)}
          </Notice>
        </div>
      )}
      <Button onClick={() => onClose()}>Cancel</Button>
      <Button
        variant="primary"
        icon={Send}
        busy={reply.isPending}
        disabled={draft.subject.trim() === '' || draft.message.trim() === ''}
        onClick={() => reply.mutate(draft, { onSuccess })}
      >
        Send Reply
      </Button>
    </>
  )
  return (
    <Dialog title="Reply to Submission" footer={footer} onClose={() => onClose(draft)}>
      <div className="grid grid-cols-1 gap-4">
        <TextField label="To" readOnly value={submission.email} />
        <TextField
          label="Subject"
          maxLength={submissionLimits.subjectLength}
          value={draft.subject}
          onChange={({ target }) => setDraft({ ...draft, subject: target.value })}
        />
        <TextArea
          label="Message"
          hint="The sales address gets a blind copy."
          rows={10}
          autoFocus
          ref={placeCaretAboveSignOff}
          maxLength={submissionLimits.replyLength}
          value={draft.message}
          onChange={({ target }) => setDraft({ ...draft, message: target.value })}
        />
        <div>
          <h3 className="field-label">Original Message</h3>
          <TypedText text={submission.message} className="border-l-2 pl-3.5 text-muted" />
        </div>
      </div>
    </Dialog>
  )
}

function placeCaretAboveSignOff(field: HTMLTextAreaElement | null): void {
  if (!field?.value.endsWith(signOff)) return
  const position = field.value.length - signOff.length
  field.setSelectionRange(position, position)
}
