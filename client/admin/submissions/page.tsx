import { type ReactNode, useState } from 'react'
import { submissionLimits, submissionStatuses } from '../../shared/admin/submission-rules.ts'
import type { Submission, SubmissionPage } from '../../shared/admin/submissions.ts'
import { formatCount } from '../../shared/format-count.ts'
import { useSettled, useUrlFilters } from '../kit/filters.ts'
import { Page } from '../kit/layout.tsx'
import { useOpened } from '../kit/opened.ts'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { useSubmissionList } from './calls.ts'
import { DeleteDialog } from './delete-dialog.tsx'
import { DetailDialog } from './detail-dialog.tsx'
import { FilterPanel } from './filter-panel.tsx'
import { countPanelFilters, defaultFilters } from './filters.ts'
import { ReplyDialog } from './reply-dialog.tsx'
import { StatusChips, totalOf } from './status-chips.tsx'
import { SubmissionTable } from './table.tsx'
import { Toolbar } from './toolbar.tsx'

export function SubmissionsPage(): ReactNode {
  const { filters, page, setFilters, setPage } = useUrlFilters(defaultFilters)
  const list = useSubmissionList({ ...filters, search: useSettled(filters.search) }, page)
  const [showsFilters, setShowsFilters] = useState(countPanelFilters(filters) > 0)
  const isNarrowed = countPanelFilters(filters) > 0 || filters.status !== ''

  // No dialog belongs to a row, so a refresh that moves the row off the page leaves it alone.
  const [openId, open] = useOpened()
  const [replyingTo, setReplyingTo] = useState<Submission | null>(null)
  const [deleting, setDeleting] = useState<Submission | null>(null)
  const actions = { onView: ({ id }: Submission) => open(id), onReply: setReplyingTo, onDelete: setDeleting }

  const toolbar = (
    <Toolbar
      filters={filters}
      showsFilters={showsFilters}
      onToggleFilters={() => setShowsFilters(!showsFilters)}
      onRefresh={() => list.refetch({ throwOnError: true })}
    />
  )
  return (
    <Page title="Contact Submissions" description={list.data ? summaryOf(list.data) : '\u00a0'} actions={toolbar}>
      <StatusChips filters={filters} onChange={setFilters} counts={list.data?.status_counts} />
      {showsFilters && <FilterPanel filters={filters} onChange={setFilters} />}
      <div className="panel overflow-clip" aria-busy={list.isPlaceholderData}>
        <Loaded query={list} what="submissions">
          {({ submissions, total_count }) => (
            <>
              {submissions.length > 0 ? (
                <SubmissionTable submissions={submissions} actions={actions} filters={filters} onChange={setFilters} />
              ) : (
                <EmptyState title="No submissions found">
                  {isNarrowed ? 'Try adjusting your filters' : 'Messages from the contact form appear here.'}
                </EmptyState>
              )}
              <Pager page={page} pageSize={submissionLimits.pageSize} total={total_count} onPage={setPage} />
            </>
          )}
        </Loaded>
      </div>

      {openId && (
        <DetailDialog
          key={openId}
          id={openId}
          listed={list.data?.submissions.find(({ id }) => String(id) === openId)}
          onReply={setReplyingTo}
          onDelete={setDeleting}
          onClose={() => open(null)}
        />
      )}
      {replyingTo && <ReplyDialog submission={replyingTo} onClose={() => setReplyingTo(null)} />}
      {deleting && <DeleteDialog id={deleting.id} onDeleted={() => open(null)} onClose={() => setDeleting(null)} />}
    </Page>
  )
}

function summaryOf({ status_counts: counts }: SubmissionPage): string {
  const parts = submissionStatuses.map((status) => `${formatCount(counts[status])} ${status}`)
  return [`${formatCount(totalOf(counts))} total`, ...parts].join(' · ')
}
