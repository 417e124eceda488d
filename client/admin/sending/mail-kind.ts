import type { Cadence } from '../../shared/cadence.ts'

type Call = 'preview' | 'test' | 'review' | 'send'

/** A post or a briefing that is ready to mail. */
export interface Chosen {
  /** Stays the same when it is corrected. */
  id: string
  payload: { blog_data: object } | { cti_data: object; publish: boolean } | { date: string; target_lists: string[] }
}

/** How one kind of content is mailed: its calls and its words. */
export interface MailKind {
  paths: Record<Call, string>
  /** For a refusal without a reason, and for no answer at all. */
  failures: Record<Exclude<Call, 'review'>, [refused: string, unanswered: string]>
  /** It goes only to these readers of the public lists. */
  cadence?: Cadence
  nothingChosen: string
  subjectLabel: string
  tested(recipients: number): string
  sent(campaignId: number): string
}
