import { FlaskConical, Mail } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Post } from '../../shared/post.ts'
import { postMail } from '../campaigns/post-mail.ts'
import { Button } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { OutcomeNotice } from '../sending/outcome-notice.tsx'
import { PreviewDialog } from '../sending/preview-dialog.tsx'
import { useComposer } from '../sending/use-composer.ts'

/** A preview and a test of the mail for what is in the editor, saved or not. */
export function MailTrial({ post }: { post: Post | undefined }): ReactNode {
  const { draft, change, outcome, actions, preview, closeDialog } = useComposer(
    postMail,
    post ? { id: post.id, payload: { blog_data: post } } : null,
    '',
  )
  return (
    <>
      <Button icon={Mail} disabled={!post?.content.length} busy={actions.preview.isBusy} onClick={actions.preview.run}>
        Preview Email
      </Button>
      {preview ? (
        <PreviewDialog preview={preview} lists={draft.lists} onClose={closeDialog}>
          {outcome && (
            <div className="w-full">
              <OutcomeNotice outcome={outcome} />
            </div>
          )}
          <TextField
            label="Test email addresses"
            hideLabel
            placeholder="you@example.com, colleague@example.com"
            autoCapitalize="none"
            spellCheck={false}
            className="min-w-56 flex-1"
            value={draft.testEmails}
            onChange={({ target }) => change({ testEmails: target.value })}
          />
          <Button icon={FlaskConical} busy={actions.test.isBusy} onClick={actions.test.run}>
            Send Test
          </Button>
        </PreviewDialog>
      ) : (
        outcome?.tone === 'danger' && <OutcomeNotice outcome={outcome} />
      )}
    </>
  )
}
