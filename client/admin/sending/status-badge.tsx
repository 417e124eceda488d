import type { ReactNode } from 'react'
import type { CampaignRecord } from '../../shared/campaign.ts'
import { Badge, type Tone } from '../kit/badge.tsx'

const looks: Record<CampaignRecord['status'], [label: string, tone: Tone]> = {
  draft: ['Awaiting approval', 'warning'],
  scheduled: ['Scheduled', 'accent'],
  sending: ['Sending', 'accent'],
  paused: ['Paused', 'warning'],
  sent: ['Sent', 'success'],
  cancelled: ['Cancelled', 'neutral'],
}

export function StatusBadge({ campaign: { status, transport } }: { campaign: CampaignRecord }): ReactNode {
  const [label, tone] = looks[status]
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      {transport === 'outbox' && <Badge>Outbox only</Badge>}
    </>
  )
}
