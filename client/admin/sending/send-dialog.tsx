import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { SendResult, SendReview } from '../../shared/admin/campaigns.ts'
import type { CheckName, Hold } from '../../shared/campaign.ts'
import { listTitles } from '../../shared/lists.ts'
import { plural } from '../../shared/plural.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Checkbox } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'
import { Facts } from './facts.tsx'
import type { MailKind } from './mail-kind.ts'
import { checkTitles, NotSendableDialog } from './not-sendable-dialog.tsx'
import type { ReviewedSend } from './use-composer.ts'

interface SendDialogProps {
  kind: MailKind
  reviewed: ReviewedSend
  onResend(campaignId: number): void
  onSent(result: SendResult): void
  onClose(): void
}

const transportNotes: Partial<Record<SendReview['transport'], string>> = {
  outbox: 'No relay is set, so this goes to the Outbox and reaches nobody.',
  none: 'No relay is set, so this will wait until there is one.',
}

/** The one question before a send. */
export function SendDialog({
  kind,
  reviewed: { body, review },
  onResend,
  onSent,
  onClose,
}: SendDialogProps): ReactNode {
  const { action, subject, recipients, starts, holds, campaign } = review
  const [allow, setAllow] = useState<CheckName[]>([])
  const [remember, setRemember] = useState(false)
  const sending = useMutation({
    mutationFn: () =>
      send<SendResult>('POST', kind.paths.send, { ...body, allow, ...(remember && { remember_layout: true }) }),
    onSuccess: onSent,
  })
  if (action === 'blocked' || action === 'nothing' || (action === 'resume' && !body.send_at)) {
    return <NotSendableDialog review={review} onResend={onResend} onClose={onClose} />
  }

  const isAnswered = ({ check, can_remember }: Hold): boolean =>
    allow.includes(check) || Boolean(can_remember && remember)
  const audience = plural(recipients, 'recipient')
  const notes = [
    action === 'add_lists' && `This is campaign ${campaign?.id}. It goes only to those who have not had it.`,
    action === 'resume' && `This is campaign ${campaign?.id}. Only its time changes.`,
    body.resend && `Everyone on these lists gets it, also those who had campaign ${body.resend}.`,
    body.publish && 'It is also published on the site, where anyone can read it.',
    ...review.warnings,
    transportNotes[review.transport],
  ].filter((note) => typeof note === 'string')
  const footer = (
    <>
      <Button autoFocus onClick={onClose}>
        Cancel
      </Button>
      <Button
        variant="primary"
        disabled={!holds.every(isAnswered)}
        busy={sending.isPending}
        onClick={() => sending.mutate()}
      >
        {starts ? `Schedule for ${audience}` : `Send to ${audience}`}
      </Button>
    </>
  )
  return (
    <Dialog
      role="alertdialog"
      size="small"
      title={starts ? 'Schedule this campaign?' : 'Send this campaign?'}
      description="Mail that has left cannot be recalled."
      footer={footer}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-3">
        <Facts facts={{ Subject: subject, Lists: listTitles(body.target_lists), Starts: starts ?? 'Now' }} />
        {notes.map((note) => (
          <Notice key={note} tone="warning">
            {note}
          </Notice>
        ))}
        {holds.map(({ check, reason, can_remember }) => (
          <Notice key={check} tone="warning" title={checkTitles[check]}>
            <p>{reason}</p>
            <Checkbox
              className="mt-2"
              checked={allow.includes(check)}
              onChange={({ target }) =>
                setAllow(target.checked ? [...allow, check] : allow.filter((name) => name !== check))
              }
            >
              Override the {check} check
            </Checkbox>
            {can_remember && (
              <Checkbox className="mt-2" checked={remember} onChange={({ target }) => setRemember(target.checked)}>
                Remember this layout for later files
              </Checkbox>
            )}
          </Notice>
        ))}
        {sending.error && <Notice tone="danger">{errorText(sending.error, ...kind.failures.send)}</Notice>}
      </div>
    </Dialog>
  )
}
