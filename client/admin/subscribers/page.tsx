import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query'
import { Download, Lock, ShieldCheck, Upload, UserPlus, Users } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { SubscriberPage } from '../../shared/admin/subscribers.ts'
import { subscribersAPage } from '../../shared/subscribers.ts'
import { download, errorText, get } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { useSettled, useUrlFilters } from '../kit/filters.ts'
import { Page } from '../kit/layout.tsx'
import { useOpened } from '../kit/opened.ts'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { toast } from '../kit/toast.tsx'
import { AddDialog } from './add-dialog.tsx'
import { subscribersPath } from './calls.ts'
import { DetailDialog } from './detail-dialog.tsx'
import { FilterBar, noFilters } from './filter-bar.tsx'
import { ImportDialog } from './import-dialog.tsx'
import { ListsDialog } from './lists-dialog.tsx'
import { PrivacyDialog } from './privacy-dialog.tsx'
import { SubscriberTable } from './subscriber-table.tsx'

export function SubscribersPage(): ReactNode {
  const { filters, page, setFilters, setPage } = useUrlFilters(noFilters)
  const [dialog, setDialog] = useState<'add' | 'import' | 'lists' | 'privacy' | null>(null)
  const [openId, open] = useOpened()
  const close = (): void => setDialog(null)

  const query = { ...filters, search: useSettled(filters.search), page }
  const list = useQuery({
    queryKey: ['subscribers', query],
    queryFn: ({ signal }) => get<SubscriberPage>(subscribersPath, query, signal),
    placeholderData: keepPreviousData,
  })
  const exporting = useMutation({
    mutationFn: () => download(`${subscribersPath}/export`, filters),
    onError: (error) => toast(`The export failed. ${errorText(error)}`, 'danger'),
  })

  const actions = (
    <>
      <Button icon={ShieldCheck} onClick={() => setDialog('privacy')}>
        Privacy Request
      </Button>
      <Button icon={Lock} onClick={() => setDialog('lists')}>
        Private Lists
      </Button>
      <Button icon={Download} busy={exporting.isPending} onClick={() => exporting.mutate()}>
        Export CSV
      </Button>
      <Button icon={UserPlus} onClick={() => setDialog('add')}>
        Add Subscriber
      </Button>
      <Button variant="primary" icon={Upload} onClick={() => setDialog('import')}>
        Import
      </Button>
    </>
  )
  return (
    <Page title="Subscribers" description="Who gets the newsletter, and what each of them agreed to." actions={actions}>
      <FilterBar filters={filters} counts={list.data?.status_counts} onChange={setFilters} />
      <div className="panel overflow-clip">
        <Loaded query={list} what="subscribers">
          {({ subscribers, total_count }) => (
            <>
              {total_count > 0 && <SubscriberTable subscribers={subscribers} onOpen={open} />}
              {total_count === 0 && (
                <EmptyState icon={Users} title="No subscribers found">
                  {Object.values(filters).some(Boolean)
                    ? 'Try adjusting your filters'
                    : 'People who sign up on the site appear here. To bring a list from another service, choose Import.'}
                </EmptyState>
              )}
              <Pager page={page} pageSize={subscribersAPage} total={total_count} onPage={setPage} />
            </>
          )}
        </Loaded>
      </div>
      {dialog === 'add' && <AddDialog onClose={close} />}
      {dialog === 'lists' && <ListsDialog onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
      {dialog === 'privacy' && <PrivacyDialog onClose={close} />}
      {openId && <DetailDialog id={openId} onClose={() => open(null)} />}
    </Page>
  )
}
