import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import type { CorrectionResult, CorrectionReview } from '../../shared/admin/briefings.ts'
import type { CheckName } from '../../shared/campaign.ts'
import { limits } from '../../shared/limits.ts'
import { plural } from '../../shared/plural.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Checkbox, TextArea } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'
import { type Asked, asAsked } from './asked.ts'
import { Facts } from './facts.tsx'
import { HoldNotice } from './hold-notice.tsx'
import type { Outcome } from './outcome-notice.tsx'

interface CorrectionDialogProps {
  campaignId: number
  ctiData: object
  /** Without one, the campaign keeps its own. */
  subject?: string
  onDone(result: CorrectionResult | Asked): void
  onClose(): void
}

/** The one question before a briefing takes the place of a campaign's: what changed, and whether to tell its readers. */
export function CorrectionDialog({ campaignId, ctiData, subject, onDone, onClose }: CorrectionDialogProps): ReactNode {
  const form = useId()
  const queryClient = useQueryClient()
  const [note, setNote] = useState('')
  const [notify, setNotify] = useState(false)
  const [allow, setAllow] = useState<CheckName[]>([])
  const body = { cti_data: ctiData, subject, notify }

  const reviewing = useQuery({
    queryKey: ['correction', form, notify],
    queryFn: () => send<CorrectionReview>('POST', `/campaigns/${campaignId}/review-correction`, body),
    placeholderData: (earlier) => earlier,
    gcTime: 0,
  })
  const correcting = useMutation({
    mutationFn: () =>
      send<CorrectionResult>('POST', `/campaigns/${campaignId}/correct`, { ...body, note, allow }).catch(asAsked),
    onSuccess(result) {
      onDone(result)
      void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'correction' })
    },
    // The campaign may have started meanwhile, and now need a note.
    onError: () => reviewing.refetch(),
  })

  const review = reviewing.data
  const error = correcting.error ?? reviewing.error
  const isReady = review && (review.changed || notify) && review.holds.every(({ check }) => allow.includes(check))
  function submit(event: FormEvent): void {
    event.preventDefault()
    if (isReady && !correcting.isPending) correcting.mutate()
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={form} disabled={!isReady} busy={correcting.isPending}>
        {review?.needs_approval
          ? 'Ask for approval'
          : notify && review
            ? `Correct and mail ${plural(review.to_notify, 'reader')}`
            : 'Correct it'}
      </Button>
    </>
  )
  return (
    <Dialog
      size="small"
      title={`Correct campaign ${campaignId}?`}
      description={describe(review, reviewing.isError)}
      footer={footer}
      onClose={onClose}
    >
      <form id={form} className="grid grid-cols-1 gap-3" onSubmit={submit}>
        {review && <Facts facts={{ Subject: review.subject }} />}
        {review?.needs_note && (
          <TextArea
            label="What changed"
            hint="Readers see this, with today’s date, above the text."
            required
            rows={3}
            maxLength={limits.correctionNoteLength}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
        {review && review.to_notify > 0 && (
          <Checkbox checked={notify} onChange={({ target }) => setNotify(target.checked)}>
            Mail the correction to {plural(review.to_notify, 'reader')} who had an earlier version
          </Checkbox>
        )}
        {review?.needs_approval && (
          <Notice tone="accent">Nothing changes for readers until a second person approves it.</Notice>
        )}
        {review?.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        {review?.holds.map((hold) => (
          <HoldNotice key={hold.check} hold={hold} allow={allow} onAllow={setAllow} />
        ))}
        {error && <Notice tone="danger">{errorText(error)}</Notice>}
      </form>
    </Dialog>
  )
}

export function outcomeOfCorrection(result: CorrectionResult | Asked): Outcome {
  if ('asked' in result) return result.asked
  const { campaign_id, changed, notified, notice_campaign_id, warnings } = result
  const text = [
    changed ? `Campaign ${campaign_id} is corrected.` : `Campaign ${campaign_id} already has this text.`,
    ...(notified > 0
      ? [`The correction goes to ${plural(notified, 'reader')}, as campaign ${notice_campaign_id}.`]
      : []),
  ].join(' ')
  return { tone: 'success', text, warnings, campaignId: notice_campaign_id ?? undefined }
}

function describe(review: CorrectionReview | undefined, hasFailed: boolean): string | undefined {
  if (!review) return hasFailed ? undefined : 'Checking whom it has reached…'
  if (!review.changed) return 'It already has this text.'
  if (review.reached === 0) return 'Nobody has had it yet. Its text is replaced, and it keeps its time.'
  return `${plural(review.reached, 'reader')} had an earlier version. Its web copy and any archive page change, and whoever is still waiting gets the new text.`
}
