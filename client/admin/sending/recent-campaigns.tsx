import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import type { CampaignPage, CampaignRecord } from '../../shared/campaign.ts'
import { second } from '../../shared/durations.ts'
import { get, type Query } from '../kit/api.ts'
import { Select, TextField } from '../kit/fields.tsx'
import { useSettled, useUrlFilters } from '../kit/filters.ts'
import { Card } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { useOpened } from '../kit/opened.ts'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { CampaignRow } from './campaign-row.tsx'
import { StatisticsBox } from './statistics-box.tsx'

const statuses = {
  '': 'Any status',
  scheduled: 'Scheduled',
  sending: 'Sending',
  paused: 'Paused',
  sent: 'Sent',
  cancelled: 'Cancelled',
}

export function RecentCampaigns(): ReactNode {
  return useMay('send') && <AllCampaigns />
}

/** Every campaign, in pages, with the statistics of the one that the URL names above them. */
function AllCampaigns(): ReactNode {
  const [openId, open] = useOpened()
  const { filters, page, setFilters, setPage } = useUrlFilters({ search: '', status: '' })
  const search = useSettled(filters.search)
  const found = useCampaigns({ page, search, status: filters.status })
  const waiting = useCampaigns({ status: 'scheduled,paused', limit: 1000 })
  const isFiltered = Boolean(filters.search || search || filters.status)

  const rows = (campaigns: CampaignRecord[]): ReactNode => (
    <ul className="divide-y">
      {campaigns.map((campaign) => (
        <CampaignRow key={campaign.id} campaign={campaign} onOpen={() => open(campaign.id)} />
      ))}
    </ul>
  )
  const elsewhere =
    waiting.data?.campaigns.filter(({ id }) => found.data?.campaigns.every((shown) => shown.id !== id)) ?? []
  const hasPages = found.data !== undefined && found.data.total_count > found.data.page_size

  return (
    <>
      {openId && <StatisticsBox key={openId} id={openId} onClose={() => open(null)} />}
      <Card flush title="Recent Campaigns">
        {(hasPages || isFiltered || found.isPlaceholderData) && (
          <div className="flex gap-2 border-b px-4 py-3">
            <TextField
              label="Search campaigns"
              hideLabel
              type="search"
              placeholder="Search campaigns..."
              className="min-w-0 flex-1"
              value={filters.search}
              onChange={({ target }) => setFilters({ search: target.value })}
            />
            <Select
              label="Status"
              hideLabel
              value={filters.status}
              onChange={({ target }) => setFilters({ status: target.value })}
            >
              {Object.entries(statuses).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </div>
        )}
        <Loaded query={found} what="campaigns">
          {({ campaigns, total_count, page_size }) => (
            <>
              {total_count > 0 ? rows(campaigns) : <NoCampaigns isFiltered={isFiltered} />}
              {(hasPages || page > 1) && (
                <Pager page={page} pageSize={page_size} total={total_count} onPage={setPage} />
              )}
            </>
          )}
        </Loaded>
      </Card>
      {elsewhere.length > 0 && (
        <Card flush title="Also scheduled or paused">
          {rows(elsewhere)}
        </Card>
      )}
    </>
  )
}

function useCampaigns(query: Query): UseQueryResult<CampaignPage> {
  return useQuery({
    queryKey: ['campaigns', query],
    queryFn: ({ signal }) => get<CampaignPage>('/campaigns', query, signal),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      (state.data?.campaigns.some(({ status }) => status === 'sending') ? 1 : 15) * second,
  })
}

function NoCampaigns({ isFiltered }: { isFiltered: boolean }): ReactNode {
  return (
    <EmptyState icon={Send} title={isFiltered ? 'No campaigns found' : 'No campaigns yet'}>
      {isFiltered ? 'Try adjusting your filters' : 'Posts and briefings appear here once they are sent or scheduled.'}
    </EmptyState>
  )
}
