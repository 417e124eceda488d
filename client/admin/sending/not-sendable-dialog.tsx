import type { ReactNode } from 'react'
import type { SendReview } from '../../shared/admin/campaigns.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { useOpened } from '../kit/opened.ts'
import { EarlierReaders } from './earlier-readers.tsx'
import { HoldNotice } from './hold-notice.tsx'

interface NotSendableProps {
  review: SendReview
  onResend(campaignId: number): void
  onCorrect(campaignId: number): void
  onClose(): void
}

/** Says why a send would do nothing: a check that cannot be overridden, or a campaign that has this content already. */
export function NotSendableDialog({ review, onResend, onCorrect, onClose }: NotSendableProps): ReactNode {
  const { holds, campaign } = review
  const [, openCampaign] = useOpened()
  const maySend = useMay('send')
  const isOver = campaign?.status === 'sent' || campaign?.status === 'cancelled'
  function view(id: number): void {
    onClose()
    openCampaign(id)
  }

  const footer = (
    <>
      <Button autoFocus onClick={onClose}>
        Close
      </Button>
      {maySend && campaign && <Button onClick={() => view(campaign.id)}>View campaign</Button>}
      {isOver && <Button onClick={() => onResend(campaign.id)}>Send it afresh</Button>}
    </>
  )
  return (
    <Dialog
      role="alertdialog"
      size="small"
      title={campaign ? `This is already campaign ${campaign.id}` : 'This cannot be sent'}
      description={
        campaign && `It ${isOver ? 'was' : 'is'} ${campaign.status}, so nothing was sent now. ${campaign.reason ?? ''}`
      }
      footer={footer}
      onClose={onClose}
    >
      {(holds.length > 0 || review.had_earlier > 0 || review.warnings.length > 0) && (
        <div className="grid grid-cols-1 gap-3">
          {holds.map((hold) => (
            <HoldNotice key={hold.check} hold={hold} />
          ))}
          {review.warnings.map((warning) => (
            <Notice key={warning} tone="warning">
              {warning}
            </Notice>
          ))}
          <EarlierReaders review={review} onCorrect={onCorrect} />
        </div>
      )}
    </Dialog>
  )
}
