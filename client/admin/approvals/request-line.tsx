import type { ReactNode } from 'react'
import type { ApprovalRecord } from '../../shared/admin/approvals.ts'
import { Badge, type Tone } from '../kit/badge.tsx'
import { Time } from '../kit/time.tsx'

export const stateLooks: Record<ApprovalRecord['state'], [label: string, tone: Tone]> = {
  waiting: ['Waiting', 'warning'],
  approved: ['Approved', 'success'],
  rejected: ['Rejected', 'danger'],
  withdrawn: ['Withdrawn', 'neutral'],
  replaced: ['Replaced', 'neutral'],
}

const kinds = { send: 'Campaign', correction: 'Correction of campaign' }

/** Where a request stands, and who asked when. */
export function RequestLine({ request }: { request: ApprovalRecord }): ReactNode {
  const [label, tone] = stateLooks[request.state]
  return (
    <p className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
      <Badge tone={tone}>{label}</Badge>
      <span className="wrap-anywhere">
        {kinds[request.kind]} {request.campaign_id} · {request.asked_by} · <Time at={request.asked_at} />
      </span>
    </p>
  )
}
