import type { CheckName } from '../../../../client/shared/campaign.ts'
import type { Comparison, Content } from '../content.ts'
import type { Campaign } from '../status.ts'
import type { Request } from './requests.ts'

/** Who wants a change. */
export interface Asker {
  actor: string
  /** They want a second person's approval, whether or not one is required. */
  forApproval?: boolean
  /** Their role cannot send. */
  canOnlyAsk?: boolean
  /** The request that is being approved, and by whom. Only services/approvals sets it. */
  approval?: { id: number; by: string }
}

/** The options that are needed to make a change again once it is approved. */
export interface Terms {
  lists?: readonly string[]
  at?: number
  resend?: number
  publish?: boolean
  draftRevision?: number
  note?: string
  notify?: boolean
  allow: readonly CheckName[]
}

/** A send or a correction that has passed its checks. */
export interface Change {
  kind: Request['kind']
  /** Null for a new one. */
  campaign: Campaign | null
  content: Content
  /** False where it would only take up or move what its campaign already has. */
  altersMail: boolean
  /** How the content differs from that campaign's. */
  difference: Comparison['change']
  /** All that the campaign would then go to. */
  lists: string[]
  recipients: number
  terms: Terms
}
