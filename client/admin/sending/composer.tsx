import { Eye, FlaskConical, Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { limits } from '../../shared/limits.ts'
import { Button } from '../kit/button.tsx'
import { TextArea, TextField } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import type { Chosen, MailKind } from './mail-kind.ts'
import { OutcomeNotice } from './outcome-notice.tsx'
import { PreviewDialog } from './preview-dialog.tsx'
import { SchedulePicker } from './schedule-picker.tsx'
import { SendDialog } from './send-dialog.tsx'
import { TargetLists } from './target-lists.tsx'
import { type Delivery, useComposer } from './use-composer.ts'

interface ComposerProps {
  kind: MailKind
  content: Chosen | null
  subject: string
  /** What a blank subject stands for. */
  usualSubject?: string
  onSubject(subject: string): void
  delivery?: Delivery
  /** Fields above the subject. */
  children?: ReactNode
  /** Choices below the lists. */
  options?: ReactNode
  /** Choices in the preview, which change the mail that it shows. */
  previewOptions?: ReactNode
}

export function Composer({
  kind,
  content,
  subject,
  usualSubject,
  onSubject,
  delivery,
  children,
  options,
  previewOptions,
}: ComposerProps): ReactNode {
  // The usual subject is left to the server, since the one on show may be an edit behind.
  const composer = useComposer(kind, content, subject === usualSubject ? '' : subject, delivery)
  const { draft, change, outcome, actions, preview, reviewed } = composer
  const maySend = useMay('send')

  const testEmails = {
    label: 'Test email addresses',
    placeholder: 'you@example.com, colleague@example.com',
    autoCapitalize: 'none',
    spellCheck: false,
    value: draft.testEmails,
    onChange: (event: { target: { value: string } }) => change({ testEmails: event.target.value }),
  }
  const testButton = (
    <Button icon={FlaskConical} busy={actions.test.isBusy} onClick={actions.test.run}>
      Send Test
    </Button>
  )

  return (
    <Card title="New campaign">
      <div className="grid grid-cols-1 gap-5">
        {children}
        <TextField
          label={kind.subjectLabel}
          placeholder={usualSubject}
          maxLength={limits.subjectLength}
          value={subject}
          onChange={(event) => onSubject(event.target.value)}
        />
        <TargetLists cadence={kind.cadence} lists={draft.lists} onChange={(lists) => change({ lists })} />
        {options}
        <SchedulePicker sendAt={draft.sendAt} onChange={(sendAt) => change({ sendAt })} />
        <TextArea
          {...testEmails}
          rows={2}
          hint={`Separated by commas, ${limits.testRecipients} at most.${maySend ? '' : ' Only the addresses of accounts here.'}`}
        />
        {!preview && <OutcomeNotice outcome={outcome} />}
        <div className="flex flex-wrap gap-2 *:max-sm:flex-auto">
          <Button icon={Eye} busy={actions.preview.isBusy} onClick={actions.preview.run}>
            Preview
          </Button>
          {testButton}
          <Button
            variant="primary"
            icon={Send}
            className="ml-auto"
            busy={actions.review.isBusy}
            onClick={actions.review.run}
          >
            {maySend ? 'Send Campaign' : 'Ask for Approval'}
          </Button>
        </div>
      </div>

      {preview && (
        <PreviewDialog preview={preview} lists={draft.lists} options={previewOptions} onClose={composer.closeDialog}>
          {outcome && (
            <div className="w-full">
              <OutcomeNotice outcome={outcome} />
            </div>
          )}
          <TextField {...testEmails} hideLabel className="min-w-56 flex-1" />
          {testButton}
        </PreviewDialog>
      )}
      {reviewed && (
        <SendDialog
          key={reviewed.body.resend}
          kind={kind}
          reviewed={reviewed}
          onResend={composer.reviewResend}
          onSent={composer.finish}
          onCorrected={composer.finishCorrection}
          onClose={composer.closeDialog}
        />
      )}
    </Card>
  )
}
