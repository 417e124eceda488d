import { type ReactNode, useEffect, useRef } from 'react'
import { Link } from 'react-router'
import { approvalPath } from '../../shared/admin/approval-rules.ts'
import type { CampaignStats } from '../../shared/admin/campaigns.ts'
import { Button } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { useListTitles } from '../kit/lists.ts'
import { Notice } from '../kit/notice.tsx'
import { Loaded } from '../kit/states.tsx'
import { Time } from '../kit/time.tsx'
import { ArchiveControl } from './archive-control.tsx'
import { CampaignControls } from './campaign-controls.tsx'
import { CorrectButton } from './correct-button.tsx'
import { Figures, ProgressBar } from './figures.tsx'
import { CampaignIndicators } from './indicator-downloads.tsx'
import { LinkClicks, Undelivered } from './statistics-lists.tsx'
import { StatusBadge } from './status-badge.tsx'
import { useCampaignStats } from './use-campaign-stats.ts'

export function StatisticsBox({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const query = useCampaignStats(id)
  // The button that opened it may be a screen away.
  useEffect(() => {
    if (!query.isPending) box.current?.scrollIntoView({ block: 'nearest' })
  }, [query.isPending])

  return (
    <div ref={box} className="min-w-0 scroll-my-20">
      <Card
        title="Campaign Statistics"
        actions={
          <Button variant="plain" className="-mx-2 -my-2" onClick={onClose}>
            Close Stats
          </Button>
        }
      >
        <Loaded query={query} what="the statistics">
          {(stats) => <Statistics stats={stats} />}
        </Loaded>
      </Card>
    </div>
  )
}

function Statistics({ stats }: { stats: CampaignStats }): ReactNode {
  const listTitles = useListTitles()
  const { campaign, statistics, obstacle, approval } = stats
  return (
    <div className="grid grid-cols-1 gap-4">
      <div>
        <p className="font-medium wrap-anywhere">{campaign.subject}</p>
        <p className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          <StatusBadge campaign={campaign} />
          Campaign {campaign.id} · {listTitles(campaign.lists)}
        </p>
      </div>
      {approval && (
        <Notice tone={approval === 'waiting' ? 'warning' : 'neutral'}>
          {approval === 'waiting' ? 'A request for approval is waiting.' : 'It was never approved.'}{' '}
          <Link to={approvalPath(campaign.id)} className="link">
            View the request
          </Link>
        </Notice>
      )}
      {campaign.scheduled_at && campaign.status !== 'draft' && (
        <Notice tone="accent">
          Scheduled for <Time at={campaign.scheduled_at} show="full" />.
        </Notice>
      )}
      {campaign.reason && (
        <Notice tone={campaign.status === 'paused' ? 'warning' : 'neutral'}>{campaign.reason}</Notice>
      )}
      {obstacle && (
        <Notice tone="warning" title="Mail is waiting">
          {obstacle}
        </Notice>
      )}
      {statistics.recipients > 0 && <ProgressBar progress={statistics} />}
      <CampaignControls stats={stats} />
      {campaign.briefing_kind && <CorrectButton campaignId={campaign.id} />}
      <Figures statistics={statistics} isTracked={!stats.is_restricted} />
      <Undelivered stats={stats} />
      <LinkClicks links={stats.links} />
      {campaign.briefing_kind && <CampaignIndicators id={campaign.id} />}
      {stats.archive && !stats.is_restricted && (stats.archive.state !== 'unpublished' || !approval) && (
        <ArchiveControl id={campaign.id} archive={stats.archive} />
      )}
    </div>
  )
}
