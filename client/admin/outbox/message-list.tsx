import type { ReactNode } from 'react'
import type { OutboxEntry } from '../../shared/admin/outbox.ts'
import { Badge } from '../kit/badge.tsx'
import { Time } from '../kit/time.tsx'

const kindLabels: Record<OutboxEntry['kind'], string> = {
  campaign: 'Campaign',
  confirmation: 'Confirmation',
  link: 'Personal link',
  test: 'Test',
  enquiry: 'Enquiry',
  reply: 'Reply',
  notice: 'Notice',
}

export function MessageList({ messages, onOpen }: { messages: OutboxEntry[]; onOpen(id: number): void }): ReactNode {
  return (
    <ul aria-label="Messages" className="divide-y">
      {messages.map(({ id, kind, subject, recipient, written_at }) => (
        <li key={id}>
          <button
            type="button"
            onClick={() => onOpen(id)}
            className="grid w-full grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 px-4 py-3 text-left -outline-offset-2 hover:bg-raised/60 md:grid-cols-[minmax(0,3fr)_7rem_minmax(0,2fr)_9.5rem]"
          >
            <span className="truncate font-medium">{subject}</span>{' '}
            <span className="max-md:text-right">
              <Badge tone={kind === 'confirmation' ? 'accent' : 'neutral'}>{kindLabels[kind]}</Badge>
            </span>{' '}
            <span className="truncate text-muted">{recipient}</span>{' '}
            <span className="text-right text-xs text-muted">
              <Time at={written_at} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  )
}
