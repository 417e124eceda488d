import type { ReactNode } from 'react'
import type { Tone } from '../kit/badge.tsx'
import { Notice } from '../kit/notice.tsx'

/** What became of the last thing that the admin did. */
export interface Outcome {
  tone: Tone
  text: string
}

export function failure(text: string): Outcome {
  return { tone: 'danger', text }
}

export function OutcomeNotice({ outcome }: { outcome: Outcome | null }): ReactNode {
  if (!outcome) return null
  return (
    <Notice tone={outcome.tone}>
      <p className="whitespace-pre-line wrap-anywhere">{outcome.text}</p>
    </Notice>
  )
}
