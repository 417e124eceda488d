import { ApiError } from '../kit/api.ts'
import type { Outcome } from './outcome-notice.tsx'

/** A call that was held for approval, which for the asker is no failure. */
export interface Asked {
  asked: Outcome
}

/** For the `catch` of a call that may be held for approval. Any other error is thrown again. */
export function asAsked(error: unknown): Asked {
  if (!(error instanceof ApiError) || error.body.approval !== 'waiting') throw error
  return { asked: { tone: 'accent', text: error.message, requestId: Number(error.body.campaign_id) } }
}
