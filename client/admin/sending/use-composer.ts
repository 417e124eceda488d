import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { CorrectionResult } from '../../shared/admin/briefings.ts'
import type { MailPreview, SendResult, SendReview, TestResult } from '../../shared/admin/campaigns.ts'
import { errorText, send } from '../kit/api.ts'
import { useOpened } from '../kit/opened.ts'
import type { Asked } from './asked.ts'
import { outcomeOfCorrection } from './correction-dialog.tsx'
import type { Chosen, MailKind } from './mail-kind.ts'
import { failure, type Outcome } from './outcome-notice.tsx'

export interface Draft {
  lists: string[]
  /** Wall-clock time in the configured zone. Null is at once. */
  sendAt: string | null
  testEmails: string
}

/** Lists and a time that the caller keeps, as a briefing's draft does. */
export interface Delivery extends Pick<Draft, 'lists' | 'sendAt'> {
  onChange(delivery: Pick<Draft, 'lists' | 'sendAt'>): void
}

/** A send as it was reviewed. Exactly this is sent, whatever is typed meanwhile. */
export interface ReviewedSend {
  body: { target_lists: string[]; send_at?: string; resend?: number; subject?: string; cti_data?: object }
  review: SendReview
}

interface Action {
  run(): void
  isBusy: boolean
}

interface Composer {
  draft: Draft
  change(changes: Partial<Draft>): void
  outcome: Outcome | null
  actions: Record<'preview' | 'test' | 'review', Action>
  preview: MailPreview | null
  reviewed: ReviewedSend | null
  reviewResend(campaignId: number): void
  finish(result: SendResult | Asked): void
  finishCorrection(result: CorrectionResult | Asked): void
  closeDialog(): void
}

const outboxNote = '\nNo relay is set, so it goes to the Outbox.'

export function useComposer(kind: MailKind, content: Chosen | null, subject: string, delivery?: Delivery): Composer {
  const { paths, failures } = kind
  const queryClient = useQueryClient()
  const [, openCampaign] = useOpened()
  const [own, setOwn] = useState<Draft>({ lists: ['general'], sendAt: null, testEmails: '' })
  const draft = delivery ? { ...own, lists: delivery.lists, sendAt: delivery.sendAt } : own
  const [outcome, setOutcome] = useState<Outcome | null>(null)
  const [preview, setPreview] = useState<MailPreview | null>(null)
  const [reviewed, setReviewed] = useState<ReviewedSend | null>(null)

  // What was said of one post or briefing is not true of the next.
  const [contentId, setContentId] = useState(content?.id)
  if (contentId !== content?.id) {
    setContentId(content?.id)
    setOutcome(null)
  }

  const mail = { ...content?.payload, subject: subject.trim() || undefined }
  const testEmails = draft.testEmails
    .split(/[,\n]/)
    .map((address) => address.trim())
    .filter(Boolean)

  const previewing = useMutation({
    mutationFn: () => send<MailPreview>('POST', paths.preview, mail),
    onError: (error) => setOutcome(failure(errorText(error, ...failures.preview))),
  })
  // An open preview follows a choice that is made in it.
  const refreshPreview = useEffectEvent(() =>
    previewing.mutate(undefined, { onSuccess: (next) => setPreview((open) => open && next) }),
  )
  const previewed = preview && JSON.stringify(mail)
  const lastPreviewed = useRef(previewed)
  useEffect(() => {
    if (lastPreviewed.current && previewed) refreshPreview()
    lastPreviewed.current = previewed
  }, [previewed])
  const testing = useMutation({
    mutationFn: () => send<TestResult>('POST', paths.test, { ...mail, test_emails: testEmails }),
    onSuccess({ success, error = failures.test[0], statistics, transport }) {
      const text = kind.tested(statistics.sent) + (transport === 'outbox' ? outboxNote : '')
      setOutcome(success ? { tone: 'success', text } : failure(error))
    },
    onError: (error) => setOutcome(failure(errorText(error, ...failures.test))),
  })
  const reviewing = useMutation({
    async mutationFn(resend?: number) {
      const when = draft.sendAt === null ? { send_immediately: true } : { send_at: draft.sendAt }
      const body = { ...mail, target_lists: draft.lists, ...when, resend }
      return { body, review: await send<SendReview>('POST', paths.review, body) }
    },
    onSuccess: setReviewed,
    onError(error) {
      setReviewed(null)
      setOutcome(failure(errorText(error, ...failures.send)))
    },
  })

  function action(call: { mutate(value: undefined): void; isPending: boolean }, ...faults: (string | false)[]): Action {
    const fault = content ? faults.find(Boolean) : kind.nothingChosen
    function run(): void {
      setOutcome(fault ? failure(fault) : null)
      if (!fault) call.mutate(undefined)
    }
    return { run, isBusy: call.isPending }
  }

  return {
    draft,
    change(changes) {
      setOwn({ ...draft, ...changes })
      if (changes.testEmails === undefined) delivery?.onChange({ ...draft, ...changes })
    },
    outcome,
    actions: {
      preview: action({ ...previewing, mutate: () => previewing.mutate(undefined, { onSuccess: setPreview }) }),
      test: action(testing, testEmails.length === 0 && 'Please enter test email addresses'),
      review: action(
        reviewing,
        draft.lists.length === 0 && 'Please select at least one mailing list',
        draft.sendAt === '' && 'Please choose a date and time to send at',
      ),
    },
    preview,
    reviewed,
    reviewResend: reviewing.mutate,
    finish(result) {
      setReviewed(null)
      void queryClient.invalidateQueries()
      if ('asked' in result) return setOutcome(result.asked)
      setOutcome({
        tone: 'success',
        text: describeResult(kind, result),
        warnings: result.warnings,
        campaignId: result.status === 'paused' ? undefined : result.campaign_id,
      })
      openCampaign(result.campaign_id)
    },
    finishCorrection(result) {
      setReviewed(null)
      setOutcome(outcomeOfCorrection(result))
      if (!('asked' in result)) openCampaign(result.notice_campaign_id ?? result.campaign_id)
    },
    closeDialog() {
      setPreview(null)
      setReviewed(null)
    },
  }
}

function describeResult(kind: MailKind, { campaign_id, status, already_sent, updated, transport }: SendResult): string {
  if (already_sent) return `This was already sent, so nobody was mailed again. Campaign ID: ${campaign_id}`
  if (status === 'paused') return `Campaign ${campaign_id} now has this version, and is still paused.`
  if (updated && status === 'scheduled') return `Campaign scheduled, with this version. Campaign ID: ${campaign_id}`
  const text = status === 'scheduled' ? `Campaign scheduled. Campaign ID: ${campaign_id}` : kind.sent(campaign_id)
  return text + (transport === 'outbox' ? outboxNote : '')
}
