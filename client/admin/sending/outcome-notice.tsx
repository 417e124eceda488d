import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { approvalPath } from '../../shared/admin/approval-rules.ts'
import type { CampaignStats } from '../../shared/admin/campaigns.ts'
import type { Tone } from '../kit/badge.tsx'
import { Notice } from '../kit/notice.tsx'
import { useCampaignStats } from './use-campaign-stats.ts'

/** What became of the last thing that the admin did. */
export interface Outcome {
  tone: Tone
  text: string
  warnings?: string[]
  /** The campaign that the text calls a success. It is shown only for as long as that is true. */
  campaignId?: number
  /** The campaign whose request for approval the text is about. */
  requestId?: number
}

export function failure(text: string): Outcome {
  return { tone: 'danger', text }
}

export function OutcomeNotice({ outcome }: { outcome: Outcome | null }): ReactNode {
  if (!outcome) return null
  const { campaignId, warnings = [] } = outcome
  return (
    <>
      {campaignId === undefined ? <Line {...outcome} /> : <WhileOnItsWay id={campaignId} outcome={outcome} />}
      {warnings.map((warning) => (
        <Line key={warning} tone="warning" text={warning} />
      ))}
    </>
  )
}

function WhileOnItsWay({ id, outcome }: { id: number; outcome: Outcome }): ReactNode {
  const { data } = useCampaignStats(String(id))
  const trouble = data && troubleOf(data)
  return trouble ? (
    <Line tone="warning" text={`Campaign ${id} ${trouble}. Its statistics say why.`} />
  ) : (
    <Line {...outcome} />
  )
}

function troubleOf({ campaign: { status, reason }, statistics, obstacle }: CampaignStats): string | null {
  if (status === 'paused') return 'is paused'
  if (status === 'cancelled') return 'was cancelled'
  if (status === 'sending') return obstacle && 'is held up'
  return status === 'sent' && (reason || statistics.failed > statistics.sent) ? 'missed many of its readers' : null
}

function Line({ tone, text, requestId }: Outcome): ReactNode {
  return (
    <Notice tone={tone}>
      <p className="whitespace-pre-line wrap-anywhere">{text}</p>
      {requestId && (
        <Link to={approvalPath(requestId)} className="link">
          View the request
        </Link>
      )}
    </Notice>
  )
}
