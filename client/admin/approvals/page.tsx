import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { BadgeCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { approvalPath } from '../../shared/admin/approval-rules.ts'
import type { ApprovalPage, ApprovalRecord } from '../../shared/admin/approvals.ts'
import { second } from '../../shared/durations.ts'
import { get } from '../kit/api.ts'
import { useUrlFilters } from '../kit/filters.ts'
import { Card, Page } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { useOpened } from '../kit/opened.ts'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { RequestLine } from './request-line.tsx'
import { RequestPage } from './request-page.tsx'

export function ApprovalsPage(): ReactNode {
  const [openId] = useOpened()
  return openId ? <RequestPage key={openId} campaignId={openId} /> : <RequestList />
}

function RequestList(): ReactNode {
  const mayApprove = useMay('approve')
  const { page, setPage } = useUrlFilters({})
  const query = useQuery({
    queryKey: ['approvals', page],
    queryFn: () => get<ApprovalPage>('/approvals', { page }),
    placeholderData: keepPreviousData,
    refetchInterval: 15 * second,
  })
  return (
    <Page
      title="Approvals"
      description={mayApprove ? 'Mail that waits for a second person.' : 'What you have asked approval for.'}
    >
      <Card flush title="Requests">
        <Loaded query={query} what="requests">
          {({ approvals, total_count, page_size }) => (
            <>
              {total_count === 0 && (
                <EmptyState icon={BadgeCheck} title="No requests yet">
                  A briefing or a post appears here once approval is asked for it.
                </EmptyState>
              )}
              <ul className="divide-y">
                {approvals.map((request) => (
                  <RequestRow key={request.campaign_id} request={request} />
                ))}
              </ul>
              {(total_count > page_size || page > 1) && (
                <Pager page={page} pageSize={page_size} total={total_count} onPage={setPage} />
              )}
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  )
}

function RequestRow({ request }: { request: ApprovalRecord }): ReactNode {
  return (
    <li>
      <Link to={approvalPath(request.campaign_id)} className="block px-4 py-3 transition-colors hover:bg-raised">
        <p className="font-medium wrap-anywhere">{request.subject}</p>
        <RequestLine request={request} />
        {request.reason && <p className="mt-1.5 line-clamp-2 text-muted wrap-anywhere">{request.reason}</p>}
      </Link>
    </li>
  )
}
