import type { ReactNode } from 'react'
import type { SendReview } from '../../shared/admin/campaigns.ts'
import type { CheckName } from '../../shared/campaign.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Notice } from '../kit/notice.tsx'
import { useOpened } from '../kit/opened.ts'

interface NotSendableProps {
  review: SendReview
  onResend(campaignId: number): void
  onClose(): void
}

export const checkTitles: Record<CheckName, string> = {
  sports: 'It may not be about security',
  tlp: 'It is restricted',
  repeat: 'This day already has a briefing',
  layout: 'It may be the wrong file',
  age: 'It is not for today',
  setup: 'The site is not set up to send',
  audience: 'Nobody would get it',
}

/** Says why a send would do nothing: a check that cannot be overridden, or a campaign that has this content already. */
export function NotSendableDialog({ review: { holds, campaign }, onResend, onClose }: NotSendableProps): ReactNode {
  const [, openCampaign] = useOpened()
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
      {campaign && <Button onClick={() => view(campaign.id)}>View campaign</Button>}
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
      {holds.length > 0 && (
        <div className="grid grid-cols-1 gap-3">
          {holds.map(({ check, reason }) => (
            <Notice key={check} tone="danger" title={checkTitles[check]}>
              {reason}
            </Notice>
          ))}
        </div>
      )}
    </Dialog>
  )
}
