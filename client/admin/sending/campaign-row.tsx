import type { ReactNode } from 'react'
import type { CampaignRecord } from '../../shared/campaign.ts'
import { Button } from '../kit/button.tsx'
import { Time } from '../kit/time.tsx'
import { StatusBadge } from './status-badge.tsx'

export function CampaignRow({ campaign, onOpen }: { campaign: CampaignRecord; onOpen(): void }): ReactNode {
  const { id, name, subject, scheduled_at, sent_date, created_at } = campaign
  return (
    <li className="flex items-center gap-3 px-4 py-3">
      <div className="min-w-0 flex-1">
        <p id={`campaign-${id}`} title={name} className="truncate font-medium">
          {name}
        </p>
        <p title={subject} className="truncate text-muted">
          {subject}
        </p>
        <p className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          <StatusBadge campaign={campaign} />
          <Time at={scheduled_at ?? sent_date ?? created_at} />
        </p>
      </div>
      <Button aria-describedby={`campaign-${id}`} onClick={onOpen}>
        View Stats
      </Button>
    </li>
  )
}
