import type { ReactNode } from 'react'
import type { ConsentRecord, MailRecord } from '../../shared/admin/subscribers.ts'
import { Badge, type Tone } from '../kit/badge.tsx'
import { Time } from '../kit/time.tsx'
import { label, useListsLabel } from './labels.tsx'

const mailTones: Record<MailRecord['status'], Tone> = {
  waiting: 'accent',
  sending: 'accent',
  sent: 'success',
  failed: 'danger',
  unknown: 'warning',
  skipped: 'neutral',
}

export function ConsentHistory({ events }: { events: ConsentRecord[] }): ReactNode {
  const listsLabel = useListsLabel()
  return (
    <History title="Consent record" empty="Nothing is on record.">
      {events.map(({ event, lists, source, actor, ip_address, wording, at }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the record only ever grows at its end
        <Item key={index} title={event === 'imported' ? 'Signed up elsewhere' : label(event)} at={at}>
          <p>{[listsLabel(lists), actor ? `By ${actor}` : label(source), ip_address].filter(Boolean).join(' · ')}</p>
          {wording && <p className="mt-1 border-l-2 pl-2.5">{wording}</p>}
        </Item>
      ))}
    </History>
  )
}

export function MailHistory({ mail, hasOlder }: { mail: MailRecord[]; hasOlder: boolean }): ReactNode {
  return (
    <History title={hasOlder ? `Mail history (latest ${mail.length})` : 'Mail history'} empty="No mail has been sent.">
      {mail.map(({ id, kind, subject, status, detail, events, at }) => (
        <Item key={id} title={subject || label(kind)} at={at}>
          <p className="mt-1 flex flex-wrap gap-1.5">
            <Badge tone={mailTones[status]}>{label(status)}</Badge>
            {events.map((event) => (
              <Badge key={event.kind}>{label(event.kind)}</Badge>
            ))}
          </p>
          {detail && <p className="mt-1">{detail}</p>}
        </Item>
      ))}
    </History>
  )
}

function History({ title, empty, children }: { title: string; empty: string; children: ReactNode[] }): ReactNode {
  return (
    <section aria-label={title}>
      <h3 className="mb-2 font-semibold">{title}</h3>
      {children.length > 0 ? (
        <ol className="divide-y rounded-lg border">{children}</ol>
      ) : (
        <p className="text-muted">{empty}</p>
      )}
    </section>
  )
}

function Item({ title, at, children }: { title: string; at: string; children: ReactNode }): ReactNode {
  return (
    <li className="px-3.5 py-2.5 text-muted wrap-anywhere">
      <p className="flex flex-wrap justify-between gap-x-4">
        <span className="font-medium text-text">{title}</span>
        <Time at={at} />
      </p>
      {children}
    </li>
  )
}
