import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { Insights } from '../../shared/admin/insights.ts'
import { get } from '../kit/api.ts'
import { Choices } from '../kit/choices.tsx'
import { useUrlFilters } from '../kit/filters.ts'
import { Page } from '../kit/layout.tsx'
import { Loaded } from '../kit/states.tsx'
import { useStatus } from '../kit/status.ts'
import { CampaignResults } from './campaign-results.tsx'
import { Chart } from './chart.tsx'
import { colours } from './colours.ts'
import { HeadlineFigures } from './headline-figures.tsx'
import { LeadTables } from './lead-sources.tsx'
import { toPoints } from './points.ts'

const periods = [
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: '364', label: '52 weeks' },
]
const mostDailyBars = 90

export function AnalyticsPage(): ReactNode {
  const { filters, setFilters } = useUrlFilters({ days: '30' })
  const insights = useQuery({
    queryKey: ['insights', filters],
    queryFn: ({ signal }) => get<Insights>('/admin/insights', filters, signal),
    placeholderData: keepPreviousData,
  })
  return (
    <Page
      title="Analytics"
      description={`From Cipher's own records, by days in ${useStatus().time_zone}.`}
      actions={
        <Choices label="Period" choices={periods} value={filters.days} onChange={(days) => setFilters({ days })} />
      }
    >
      <Loaded query={insights} what="analytics">
        {(insights) => (
          <>
            <HeadlineFigures insights={insights} />
            <Charts days={insights.days} />
            <LeadTables leads={insights.leads} />
            <CampaignResults insights={insights} />
          </>
        )}
      </Loaded>
    </Page>
  )
}

function Charts({ days }: Pick<Insights, 'days'>): ReactNode {
  const isWeekly = days.length > mostDailyBars
  const points = toPoints(days, isWeekly ? 7 : 1)
  const unit = isWeekly ? 'week' : 'day'
  return (
    <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
      <Chart
        title="List growth"
        description={`Active subscribers at the end of each ${unit}`}
        shape="line"
        points={points}
        series={[{ figure: 'subscribers', label: 'Subscribers', colour: colours.teal }]}
      />
      <Chart
        title="Joined and left"
        description="Leaving includes bounces and complaints"
        shape="bars"
        points={points}
        series={[
          { figure: 'joined', label: 'Joined', colour: colours.teal },
          { figure: 'left', label: 'Left', colour: colours.coral },
        ]}
      />
      <Chart
        title="Enquiries"
        description={`Contact form messages each ${unit}`}
        shape="bars"
        points={points}
        series={[{ figure: 'enquiries', label: 'Enquiries', colour: colours.blue }]}
      />
      <Chart
        title="Phone clicks"
        description={`Clicks on the sales number each ${unit}`}
        shape="bars"
        points={points}
        series={[{ figure: 'phone_clicks', label: 'Clicks', colour: colours.violet }]}
      />
    </div>
  )
}
