import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { company } from '../../content/company.ts'
import { submissionLimits } from '../../shared/admin/submission-rules.ts'
import type { ReplyDraft, Submission } from '../../shared/admin/submissions.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { TextArea, TextField } from '../kit/fields.tsx'
import { useStatus } from '../kit/status.ts'
import { toast } from '../kit/toast.tsx'
import { useReply } from './calls.ts'
import { ChangeFailure } from './change-failure.tsx'
import { forgetSentReply, lengthProblem, useReplyDraft } from './drafts.ts'
import { TypedText } from './typed-text.tsx'

interface ReplyDialogProps {
  submission: Submission
  onClose(): void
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

/** The draft is kept until it is sent or cancelled. */
export function ReplyDialog({ submission, onClose }: ReplyDialogProps): ReactNode {
  const [typed, setDraft] = useReplyDraft(submission.id)
  const draft = typed ?? firstDraft(submission)
  const { transport } = useStatus()
  const reply = useReply(submission.id, ({ already_sent }, sent) => {
    forgetSentReply(submission.id, sent)
    toast(already_sent ? 'This reply had just been sent, so it was not sent again.' : outcomes[transport])
  })

  function cancel(): void {
    setDraft(null)
    onClose()
  }

  // There is no form, since Enter in the subject would send the greeting alone.
  const footer = (
    <>
      <ChangeFailure error={reply.error} subject="The reply" verb="sent" />
      <Button onClick={cancel}>Cancel</Button>
      <Button
        variant="primary"
        icon={Send}
        busy={reply.isPending}
        disabled={draft.subject.trim() === '' || draft.message.trim() === ''}
        onClick={() => reply.mutate(draft, { onSuccess: onClose })}
      >
        Send Reply
      </Button>
    </>
  )
  return (
    <Dialog title="Reply to Submission" footer={footer} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <TextField label="To" readOnly value={submission.email} />
        <TextField
          label="Subject"
          error={lengthProblem(draft.subject, submissionLimits.subjectLength)}
          value={draft.subject}
          onChange={({ target }) => setDraft({ ...draft, subject: target.value })}
        />
        <TextArea
          label="Message"
          hint="The sales address gets a blind copy."
          rows={10}
          autoFocus
          ref={placeCaretAboveSignOff}
          error={lengthProblem(draft.message, submissionLimits.replyLength)}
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
