import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import type { CampaignResult, Insights } from '../../shared/admin/insights.ts'
import { Badge } from '../kit/badge.tsx'
import { Card } from '../kit/layout.tsx'
import { EmptyState } from '../kit/states.tsx'
import { Table } from '../kit/table.tsx'
import { colours } from './colours.ts'
import { dayFormat } from './points.ts'

const percent = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 })

export function CampaignResults({ insights: { campaigns, tracking } }: { insights: Insights }): ReactNode {
  const description = tracking
    ? 'The latest in this period. Opens are an estimate, since many mail apps block or preload pictures.'
    : 'The latest in this period. Tracking is off, so no new opens or clicks are counted.'
  return (
    <Card title="Campaign results" description={description} flush>
      {campaigns.length === 0 ? (
        <EmptyState icon={Send} title="No campaign was sent in this period" />
      ) : (
        <Table label="Campaign results">
          <thead>
            <tr>
              <th scope="col">Campaign</th>
              <th scope="col" className="text-right">
                Sent
              </th>
              <th scope="col">Delivered</th>
              <th scope="col">Opened</th>
              <th scope="col">Clicked</th>
              <th scope="col" className="text-right">
                Unsubscribed
              </th>
            </tr>
          </thead>
          <tbody className="tabular-nums">
            {campaigns.map((campaign) => (
              <Row key={campaign.id} campaign={campaign} />
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  )
}

function Row({ campaign }: { campaign: CampaignResult }): ReactNode {
  const { subject, day, is_rehearsal, sent, delivered, unique_views, unique_clicks, unsubscribed } = campaign
  return (
    <tr>
      <th scope="row" className="min-w-48 font-normal normal-nums">
        <p className="line-clamp-2 font-medium wrap-anywhere">{subject}</p>
        <p className="text-xs text-muted">
          {dayFormat.format(new Date(day))} {is_rehearsal && <Badge>Outbox only</Badge>}
        </p>
      </th>
      <td className="text-right">{sent.toLocaleString('en-US')}</td>
      <Rate count={delivered} of={sent} colour={colours.teal} />
      <Rate count={unique_views} of={delivered} colour={colours.blue} />
      <Rate count={unique_clicks} of={delivered} colour={colours.violet} />
      <td className="text-right">{unsubscribed.toLocaleString('en-US')}</td>
    </tr>
  )
}

function Rate({ count, of, colour }: { count: number; of: number; colour: string }): ReactNode {
  const share = of > 0 ? Math.min(1, count / of) : 0
  return (
    <td className="w-1/7 min-w-32">
      <p className="flex items-baseline justify-between gap-2">
        {percent.format(share)} <span className="text-xs text-muted">{count.toLocaleString('en-US')}</span>
      </p>
      <svg aria-hidden="true" width="100%" height="6" className="mt-1">
        <rect width="100%" height="6" rx="3" className="fill-line" />
        <rect width={`${share * 100}%`} height="6" rx="3" fill={colour} />
      </svg>
    </td>
  )
}
