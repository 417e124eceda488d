import type { ReactNode } from 'react'
import type { Reply } from '../../shared/admin/submissions.ts'
import { Badge, type Tone } from '../kit/badge.tsx'
import { Time } from '../kit/time.tsx'
import { TypedText } from './typed-text.tsx'

const deliveries: Record<Reply['status'], { label: string; tone: Tone; warning?: string }> = {
  waiting: { label: 'Waiting to be sent', tone: 'warning' },
  sent: { label: 'Sent', tone: 'success' },
  outbox: { label: 'Written to the outbox', tone: 'neutral' },
  failed: { label: 'Not delivered', tone: 'danger', warning: 'The reply was not delivered.' },
  unknown: { label: 'Delivery unknown', tone: 'danger', warning: 'The reply may not have been delivered.' },
}

export function Replies({ replies }: { replies: Reply[] }): ReactNode {
  return (
    <ol className="grid grid-cols-1 gap-3">
      {replies.map(({ id, subject, message, username, written_at, status, detail }) => (
        <li key={id} className="border-l-2 border-accent/40 pl-3.5">
          <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
            <p className="min-w-0 font-medium">{subject}</p>
            <span aria-live="polite">
              <Badge tone={deliveries[status].tone}>{deliveries[status].label}</Badge>
            </span>
          </div>
          <p className="mb-2 text-xs text-muted">
            {username}, <Time at={written_at} />
          </p>
          <TypedText text={message} />
          {detail && status !== 'sent' && <p className="mt-2 text-xs wrap-anywhere text-muted">{detail}</p>}
        </li>
      ))}
    </ol>
  )
}

/** For the list, where "Replied" alone would hide that the answer never arrived. */
export function DeliveryWarning({ reply }: { reply: Reply | undefined }): ReactNode {
  const warning = reply && deliveries[reply.status].warning
  return warning && <p className="text-xs text-danger">{warning}</p>
}
