import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { OutboxMessage } from '../../shared/admin/outbox.ts'
import { get } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Choices } from '../kit/choices.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Loaded } from '../kit/states.tsx'

const views = [
  { value: 'html', label: 'Formatted' },
  { value: 'text', label: 'Plain text' },
]

export function MessageDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const [view, setView] = useState('html')
  const query = useQuery({
    queryKey: ['outbox-message', id],
    queryFn: async () => (await get<{ message: OutboxMessage }>(`/admin/outbox/${encodeURIComponent(id)}`)).message,
  })
  return (
    <Dialog
      size="large"
      title={query.data?.subject ?? 'Message'}
      footer={<Button onClick={onClose}>Close</Button>}
      onClose={onClose}
    >
      <Loaded query={query} what="the message">
        {({ from, recipient, file, html, text }) => (
          <div className="grid grid-cols-1 gap-4">
            <div className="flex flex-wrap items-end justify-between gap-3">
              <dl className="grid min-w-0 grid-cols-[auto_minmax(0,1fr)] gap-x-4 wrap-anywhere [&>dt]:text-muted">
                <dt>From</dt>
                <dd>{from}</dd>
                <dt>To</dt>
                <dd>{recipient}</dd>
                <dt>File</dt>
                <dd>{file}</dd>
              </dl>
              <Choices label="Show as" choices={views} value={view} onChange={setView} />
            </div>
            {view === 'html' ? (
              // No scripts, forms or origin. A link opens in a tab of its own, where the site works as usual.
              <iframe
                title="The message"
                sandbox="allow-popups allow-popups-to-escape-sandbox"
                srcDoc={html.replace('<head>', '<head><base target="_blank">')}
                className="h-[58dvh] w-full rounded-lg border"
              />
            ) : (
              <pre className="rounded-lg border bg-ink p-4 text-xs wrap-anywhere whitespace-pre-wrap">{text}</pre>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  )
}
