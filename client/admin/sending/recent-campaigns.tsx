import { useQuery } from '@tanstack/react-query'
import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { type CampaignRecord, recentCampaignCount } from '../../shared/campaign.ts'
import { second } from '../../shared/durations.ts'
import { get } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { useOpened } from '../kit/opened.ts'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { Time } from '../kit/time.tsx'
import { StatisticsBox } from './statistics-box.tsx'
import { StatusBadge } from './status-badge.tsx'

/** The list, with the statistics of the campaign that the URL names above it. */
export function RecentCampaigns(): ReactNode {
  const [openId, open] = useOpened()
  const query = useQuery({
    queryKey: ['campaigns'],
    queryFn: async () =>
      (await get<{ campaigns: CampaignRecord[] }>('/campaigns', { limit: recentCampaignCount })).campaigns,
    refetchInterval: ({ state }) => (state.data?.some(({ status }) => status === 'sending') ? 1 : 15) * second,
  })
  return (
    <>
      {openId && <StatisticsBox key={openId} id={openId} onClose={() => open(null)} />}
      <Card flush title="Recent Campaigns">
        <Loaded query={query} what="campaigns">
          {(campaigns) =>
            campaigns.length === 0 ? (
              <EmptyState icon={Send} title="No campaigns yet">
                Posts and briefings appear here once they are sent or scheduled.
              </EmptyState>
            ) : (
              <ul className="divide-y">
                {campaigns.map((campaign) => (
                  <Row key={campaign.id} campaign={campaign} onOpen={() => open(campaign.id)} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
    </>
  )
}

function Row({ campaign, onOpen }: { campaign: CampaignRecord; onOpen(): void }): ReactNode {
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
