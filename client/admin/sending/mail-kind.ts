type Call = 'preview' | 'test' | 'review' | 'send'

/** How one kind of content is mailed: its calls and its words. */
export interface MailKind {
  paths: Record<Call, string>
  /** For a refusal without a reason, and for no answer at all. */
  failures: Record<Exclude<Call, 'review'>, [refused: string, unanswered: string]>
  nothingChosen: string
  subjectLabel: string
  tested(recipients: number): string
  sent(campaignId: number): string
}
