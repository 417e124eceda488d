import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { MailOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import type { OutboxPage } from '../../shared/admin/outbox.ts'
import { second } from '../../shared/durations.ts'
import { get } from '../kit/api.ts'
import { TextField } from '../kit/fields.tsx'
import { useSettled, useUrlFilters } from '../kit/filters.ts'
import { Page } from '../kit/layout.tsx'
import { useOpened } from '../kit/opened.ts'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { MessageDialog } from './message-dialog.tsx'
import { MessageList } from './message-list.tsx'

export function OutboxTab(): ReactNode {
  const { filters, page, setFilters, setPage } = useUrlFilters({ search: '' })
  const [openId, open] = useOpened()
  const query = { page, search: useSettled(filters.search) }
  const outbox = useQuery({
    queryKey: ['outbox', query],
    queryFn: ({ signal }) => get<OutboxPage>('/admin/outbox', query, signal),
    placeholderData: keepPreviousData,
    refetchInterval: 3 * second,
  })

  const search = (
    <TextField
      label="Search by recipient"
      hideLabel
      type="search"
      placeholder="Search by recipient..."
      maxLength={255}
      className="w-64"
      value={filters.search}
      onChange={({ target }) => setFilters({ search: target.value })}
    />
  )
  return (
    <Page
      title="Outbox"
      description="Mail that was written to a file instead of being sent. Its links work."
      actions={search}
    >
      <div className="panel overflow-clip">
        <Loaded query={outbox} what="the outbox">
          {({ messages, total_count, page_size }) => (
            <>
              {messages.length > 0 ? (
                <MessageList messages={messages} onOpen={open} />
              ) : (
                <EmptyState icon={MailOpen} title="No messages found">
                  {query.search
                    ? 'Try another address.'
                    : 'Sign up for the newsletter on the site, and the confirmation appears here.'}
                </EmptyState>
              )}
              <Pager page={page} pageSize={page_size} total={total_count} onPage={setPage} />
            </>
          )}
        </Loaded>
      </div>
      {outbox.data && <p className="text-xs wrap-anywhere text-muted">The files are in {outbox.data.folder}</p>}
      {openId && <MessageDialog id={openId} onClose={() => open(null)} />}
    </Page>
  )
}
