import type { ReactNode } from 'react'
import type { SubscriberRecord } from '../../shared/admin/subscribers.ts'
import { departedStatuses } from '../../shared/subscribers.ts'
import { Table } from '../kit/table.tsx'
import { Time } from '../kit/time.tsx'
import { label, StatusBadge, useListsLabel } from './labels.tsx'

interface SubscriberTableProps {
  subscribers: SubscriberRecord[]
  onOpen(id: number): void
}

export function SubscriberTable({ subscribers, onOpen }: SubscriberTableProps): ReactNode {
  return (
    <Table label="Subscribers">
      <thead>
        <tr>
          <th>Address</th>
          <th>Status</th>
          <th className="max-md:hidden">Lists</th>
          <th className="max-lg:hidden">Source</th>
          <th className="max-sm:hidden">Subscribed</th>
        </tr>
      </thead>
      <tbody>
        {subscribers.map((subscriber) => (
          <Row key={subscriber.id} subscriber={subscriber} onOpen={onOpen} />
        ))}
      </tbody>
    </Table>
  )
}

function Row({ subscriber, onOpen }: { subscriber: SubscriberRecord; onOpen(id: number): void }): ReactNode {
  const { id, email, status, lists, source, confirmed_at } = subscriber
  const listsLabel = useListsLabel()
  return (
    <tr className="relative">
      <td>
        {/* Stretched over the row, so that a click anywhere on it opens the subscriber. */}
        <button
          type="button"
          className="text-left font-medium wrap-anywhere after:absolute after:inset-0"
          onClick={() => onOpen(id)}
        >
          {email}
        </button>
      </td>
      <td>
        <StatusBadge subscriber={subscriber} />
      </td>
      <td className="w-1/3 max-w-0 truncate text-muted max-md:hidden">
        {listsLabel(departedStatuses.includes(status) ? [] : lists)}
      </td>
      <td className="text-muted max-lg:hidden">{label(source)}</td>
      <td className="whitespace-nowrap text-muted max-sm:hidden">
        {confirmed_at ? <Time at={confirmed_at} show="day" /> : 'Not recorded'}
      </td>
    </tr>
  )
}
