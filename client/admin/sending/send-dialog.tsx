import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { CorrectionResult } from '../../shared/admin/briefings.ts'
import type { SendResult, SendReview } from '../../shared/admin/campaigns.ts'
import type { CheckName, Hold } from '../../shared/campaign.ts'
import { formatCount } from '../../shared/format-count.ts'
import { plural } from '../../shared/plural.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Checkbox } from '../kit/fields.tsx'
import { useListTitles } from '../kit/lists.ts'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { useStatus } from '../kit/status.ts'
import { type Asked, asAsked } from './asked.ts'
import { CorrectionDialog } from './correction-dialog.tsx'
import { EarlierReaders } from './earlier-readers.tsx'
import { Facts } from './facts.tsx'
import { HoldNotice } from './hold-notice.tsx'
import type { MailKind } from './mail-kind.ts'
import { NotSendableDialog } from './not-sendable-dialog.tsx'
import type { ReviewedSend } from './use-composer.ts'

interface SendDialogProps {
  kind: MailKind
  reviewed: ReviewedSend
  onResend(campaignId: number): void
  onSent(result: SendResult | Asked): void
  onCorrected(result: CorrectionResult | Asked): void
  onClose(): void
}

export const transportNotes: Partial<Record<SendReview['transport'], string>> = {
  outbox: 'No relay is set, so this goes to the Outbox and reaches nobody.',
  none: 'No relay is set, so this will wait until there is one.',
}

const pageFacts: Record<NonNullable<SendReview['page']>, string> = {
  none: 'Not published',
  publishes: 'Published as it starts',
  published: 'Already published',
  waiting: 'Published as it starts',
  withdrawn: 'Taken down, and stays down',
}

/** The one question before a send. */
export function SendDialog({
  kind,
  reviewed: { body, review },
  onResend,
  onSent,
  onCorrected,
  onClose,
}: SendDialogProps): ReactNode {
  const listTitles = useListTitles()
  const { action, subject, recipients, starts, holds, campaign } = review
  const [allow, setAllow] = useState<CheckName[]>([])
  const [remember, setRemember] = useState(false)
  const [correcting, setCorrecting] = useState<number | null>(null)
  const { approvals } = useStatus()
  const maySend = useMay('send')
  const [forApproval, setForApproval] = useState(false)
  const asks = review.needs_approval || forApproval
  const sending = useMutation({
    mutationFn: () =>
      send<SendResult>('POST', kind.paths.send, {
        ...body,
        allow,
        ...(remember && { remember_layout: true }),
        ...(asks && { for_approval: true }),
      }).catch(asAsked),
    onSuccess: onSent,
  })
  if (correcting !== null && body.cti_data) {
    return (
      <CorrectionDialog
        campaignId={correcting}
        ctiData={body.cti_data}
        subject={body.subject}
        onDone={onCorrected}
        onClose={onClose}
      />
    )
  }
  if (action === 'blocked' || action === 'nothing' || (action === 'resume' && !body.send_at)) {
    return <NotSendableDialog review={review} onResend={onResend} onCorrect={setCorrecting} onClose={onClose} />
  }

  const isAnswered = ({ check, can_remember }: Hold): boolean =>
    allow.includes(check) || Boolean(can_remember && remember)
  const verb = action === 'update' ? 'Update' : starts ? 'Schedule' : 'Send'
  const facts = {
    Subject: subject,
    Lists: listTitles(review.lists),
    Starts: review.stays_paused ? 'When it is resumed' : (starts ?? (asks ? 'Once approved' : 'Now')),
    ...(asks && { Recipients: formatCount(recipients) }),
    ...(review.page && { Archive: pageFacts[review.page] }),
  }
  const audience = plural(recipients, 'recipient')
  const notes = [
    action === 'add_lists' && `This is campaign ${campaign?.id}. It goes only to those who have not had it.`,
    action === 'resume' && `This is campaign ${campaign?.id}. Only its time changes.`,
    action === 'update' && `This is campaign ${campaign?.id}. Whoever has not had it gets this version.`,
    review.is_edited && review.page === 'published' && 'Its page in the archive changes to this version too.',
    body.resend && `Everyone on these lists gets it, also those who had campaign ${body.resend}.`,
    review.page === 'publishes' && 'It is also published on the site, where anyone can read it.',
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
        {asks ? 'Ask for approval' : `${verb} ${verb === 'Send' ? 'to' : 'for'} ${audience}`}
      </Button>
    </>
  )
  return (
    <Dialog
      role="alertdialog"
      size="small"
      title={asks ? 'Ask for approval?' : `${verb} this campaign?`}
      description={
        asks ? 'Nothing is mailed until a second person approves it.' : 'Mail that has left cannot be recalled.'
      }
      footer={footer}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-3">
        <Facts facts={facts} />
        {notes.map((note) => (
          <Notice key={note} tone="warning">
            {note}
          </Notice>
        ))}
        <EarlierReaders review={review} onCorrect={setCorrecting} />
        {holds.map(({ may_correct, ...hold }) => (
          <HoldNotice key={hold.check} hold={hold} allow={allow} onAllow={setAllow}>
            {hold.can_remember && (
              <Checkbox className="mt-2" checked={remember} onChange={({ target }) => setRemember(target.checked)}>
                Remember this layout, and accept later files like it
              </Checkbox>
            )}
            {maySend && may_correct && (
              <Button className="mt-2" onClick={() => setCorrecting(may_correct)}>
                Correct campaign {may_correct} instead
              </Button>
            )}
          </HoldNotice>
        ))}
        {approvals.is_used && approvals.has_approver && !review.needs_approval && action !== 'resume' && (
          <Checkbox checked={forApproval} onChange={({ target }) => setForApproval(target.checked)}>
            Have a colleague approve it first
          </Checkbox>
        )}
        {sending.error && <Notice tone="danger">{errorText(sending.error, ...kind.failures.send)}</Notice>}
      </div>
    </Dialog>
  )
}
