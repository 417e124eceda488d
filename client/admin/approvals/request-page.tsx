import { useQuery, useQueryClient } from '@tanstack/react-query'
import { ArrowLeft } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import { approvalsPath } from '../../shared/admin/approval-rules.ts'
import type { ApprovalEffect, OpenedApproval } from '../../shared/admin/approvals.ts'
import { formatCount } from '../../shared/format-count.ts'
import { errorText, get, isRefusal, send } from '../kit/api.ts'
import { Card, Page } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { Loaded } from '../kit/states.tsx'
import { useStatus } from '../kit/status.ts'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { Facts } from '../sending/facts.tsx'
import { HoldNotice } from '../sending/hold-notice.tsx'
import { transportNotes } from '../sending/send-dialog.tsx'
import { type Decide, DecisionBar } from './decision-bar.tsx'
import { RequestLine, stateLooks } from './request-line.tsx'
import { WholeMail } from './whole-mail.tsx'

type Answer = { approval: OpenedApproval }

/** All that an approver needs to read, in one column on a phone. */
export function RequestPage({ campaignId }: { campaignId: string }): ReactNode {
  const queryClient = useQueryClient()
  const path = `/campaigns/${encodeURIComponent(campaignId)}`
  const queryKey = ['approval', campaignId]
  const query = useQuery({ queryKey, queryFn: () => get<Answer>(`${path}/approval`), gcTime: 0 })
  // A newer version may arrive under the reader's eyes, and is not decided on until they say that they have seen it.
  const [readVersion, setReadVersion] = useState<string>()
  if (query.data && readVersion === undefined) setReadVersion(query.data.approval.version)

  const decide: Decide = async (decision, body) => {
    try {
      await send<Answer>('POST', `${path}/${decision}`, { ...body, version: readVersion })
    } catch (error) {
      // If a colleague was quicker, the dialog that would say so goes away with the buttons.
      if (isRefusal(error) && (await query.refetch()).data?.approval.state !== 'waiting')
        toast(errorText(error), 'danger')
      throw error
    } finally {
      await queryClient.invalidateQueries()
      scrollTo(0, 0)
    }
  }

  const back = (
    <Link to={approvalsPath} className="link inline-flex items-center gap-1.5">
      <ArrowLeft size={14} />
      All requests
    </Link>
  )
  return (
    <Page title="Request for Approval" description={back}>
      <Loaded query={query} what="the request">
        {({ approval }) => (
          <div className="grid grid-cols-1 items-start gap-x-5 gap-y-4 xl:grid-cols-[24rem_minmax(0,1fr)]">
            <div className="min-w-0 wrap-anywhere xl:sticky xl:top-18">
              <Card title={approval.subject} description={<RequestLine request={approval} />}>
                <div className="grid grid-cols-1 gap-3">
                  {approval.effect ? (
                    <Effect request={approval} effect={approval.effect} />
                  ) : (
                    <Outcome request={approval} />
                  )}
                </div>
              </Card>
            </div>
            {approval.effect && (
              <>
                <Card flush title="Preview">
                  <WholeMail key={approval.version} html={approval.effect.preview} />
                </Card>
                <DecisionBar
                  key={approval.version}
                  request={approval}
                  effect={approval.effect}
                  onSeen={approval.version === readVersion ? undefined : () => setReadVersion(approval.version)}
                  onDecide={decide}
                />
              </>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  )
}

function Effect({ request, effect }: { request: OpenedApproval; effect: ApprovalEffect }): ReactNode {
  const { summary, recipients, starts, publishes, note, overridden, warnings, obstacles } = effect
  const transportNote = transportNotes[useStatus().transport]
  const facts = {
    Lists: request.list_titles.join(', '),
    Recipients: formatCount(recipients),
    ...(recipients > 0 && { Starts: starts ?? 'Once approved' }),
    ...(publishes && { Site: 'Published, for anyone to read' }),
    ...(note && { Note: <span className="whitespace-pre-line">{note}</span> }),
    'Last edit': request.edited_by,
  }
  return (
    <>
      {request.cannot_approve && <Notice tone="neutral">{request.cannot_approve}</Notice>}
      <p>{summary}</p>
      <Facts facts={facts} />
      {obstacles.map((obstacle) => (
        <Notice key={obstacle} tone="danger">
          {obstacle}
        </Notice>
      ))}
      {overridden.map((hold) => (
        <HoldNotice key={hold.check} hold={hold}>
          <p className="mt-1 font-medium">{request.asked_by} overrode this check.</p>
        </HoldNotice>
      ))}
      {[...warnings, ...(transportNote && recipients > 0 ? [transportNote] : [])].map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  )
}

function Outcome({ request }: { request: OpenedApproval }): ReactNode {
  const { campaign_id, campaign_status, state, decided_by, decided_at, reason, list_titles } = request
  const maySend = useMay('send')
  const [label, tone] = stateLooks[state]
  return (
    <>
      <Notice tone={tone} title={`${label} by ${decided_by}`}>
        {reason && <p className="whitespace-pre-line wrap-anywhere">{reason}</p>}
        <p className="text-xs text-muted">{decided_at && <Time at={decided_at} />}</p>
      </Notice>
      <Facts
        facts={{ Lists: list_titles.join(', '), Campaign: <span className="capitalize">{campaign_status}</span> }}
      />
      {maySend && (
        <Link to={`/admin/campaigns?open=${campaign_id}`} className="button button-quiet justify-self-start">
          View campaign
        </Link>
      )}
    </>
  )
}
