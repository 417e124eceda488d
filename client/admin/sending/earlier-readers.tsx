import type { ReactNode } from 'react'
import type { SendReview } from '../../shared/admin/campaigns.ts'
import { plural } from '../../shared/plural.ts'
import { Button } from '../kit/button.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'

/** Says how many have had another version than the one in hand, and for a briefing offers to correct it. */
export function EarlierReaders({
  review,
  onCorrect,
}: {
  review: SendReview
  onCorrect(campaignId: number): void
}): ReactNode {
  const { campaign, had_earlier } = review
  const maySend = useMay('send')
  if (!campaign || had_earlier === 0) return null
  return (
    <Notice tone="warning">
      <p>
        {plural(had_earlier, 'reader')} {had_earlier === 1 ? 'has' : 'have'} had an earlier version. Sending does not
        reach them again.
      </p>
      {maySend && campaign.briefing_kind && (
        <Button className="mt-2" onClick={() => onCorrect(campaign.id)}>
          Issue a Correction
        </Button>
      )}
    </Notice>
  )
}
