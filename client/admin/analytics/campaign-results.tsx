import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import type { CampaignResult, Insights } from '../../shared/admin/insights.ts'
import { formatCount } from '../../shared/format-count.ts'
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
          <thead className="max-md:sr-only">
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

/** On a phone it folds into a card, where each figure carries its own label. */
function Row({ campaign }: { campaign: CampaignResult }): ReactNode {
  const { subject, day, is_rehearsal, sent, delivered, unique_views, unique_clicks, unsubscribed } = campaign
  return (
    <tr className="grid-cols-3 gap-x-4 gap-y-2.5 max-md:grid max-md:p-4 max-md:*:p-0 max-md:first:border-0">
      <th scope="row" className="col-span-full min-w-48 font-normal normal-nums">
        <p className="line-clamp-2 font-medium wrap-anywhere">{subject}</p>
        <p className="text-xs text-muted">
          {dayFormat.format(new Date(day))} {is_rehearsal && <Badge>Outbox only</Badge>}
        </p>
      </th>
      <td className="max-md:order-1 md:text-right">
        <Label>Sent</Label>
        {formatCount(sent)}
      </td>
      <Rate label="Delivered" count={delivered} of={sent} colour={colours.teal} />
      {campaign.is_restricted ? (
        <td colSpan={2} className="col-span-2 text-muted">
          Restricted mail is not tracked
        </td>
      ) : (
        <>
          <Rate label="Opened" count={unique_views} of={delivered} colour={colours.blue} />
          <Rate label="Clicked" count={unique_clicks} of={delivered} colour={colours.violet} />
        </>
      )}
      <td className="max-md:order-1 md:text-right">
        <Label>Unsubscribed</Label>
        {formatCount(unsubscribed)}
      </td>
    </tr>
  )
}

function Rate({ label, count, of, colour }: { label: string; count: number; of: number; colour: string }): ReactNode {
  const share = of > 0 ? Math.min(1, count / of) : 0
  return (
    <td className="md:w-1/7 md:min-w-32">
      <Label>{label}</Label>
      <p className="flex items-baseline justify-between gap-2">
        {percent.format(share)} <span className="text-xs text-muted">{formatCount(count)}</span>
      </p>
      <svg aria-hidden="true" width="100%" height="6" className="mt-1">
        <rect width="100%" height="6" rx="3" className="fill-line" />
        <rect width={`${share * 100}%`} height="6" rx="3" fill={colour} />
      </svg>
    </td>
  )
}

function Label({ children }: { children: string }): ReactNode {
  return (
    <span aria-hidden="true" className="block text-xs text-muted md:hidden">
      {children}
    </span>
  )
}
