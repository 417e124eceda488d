import type { ReactNode } from 'react'
import type { SubscriberRecord } from '../../shared/admin/subscribers.ts'
import { Badge, type Tone } from '../kit/badge.tsx'
import { useListTitles } from '../kit/lists.ts'

type Status = SubscriberRecord['status']

const tones: Record<Status, Tone> = {
  pending: 'accent',
  active: 'success',
  unsubscribed: 'neutral',
  bounced: 'warning',
  complained: 'danger',
}

/** "contact_form" as "Contact form". */
export function label(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ')
}

export function useListsLabel(): (lists: string[]) => string {
  const titlesOf = useListTitles()
  return (lists) => titlesOf(lists) || 'No list'
}

export function StatusBadge({ subscriber: { status, lists, cadence } }: { subscriber: SubscriberRecord }): ReactNode {
  if (status === 'active' && lists.length === 0) return <Badge>Paused</Badge>
  return (
    <Badge tone={tones[status]}>{status === 'active' && cadence === 'weekly' ? 'Active, weekly' : label(status)}</Badge>
  )
}
