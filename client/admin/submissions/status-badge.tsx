import type { ReactNode } from 'react'
import type { SubmissionStatus } from '../../shared/admin/submission-rules.ts'
import type { Submission } from '../../shared/admin/submissions.ts'
import { Badge, type Tone } from '../kit/badge.tsx'
import { hasWaitingReply } from './calls.ts'

export const statusLabels: Record<SubmissionStatus, string> = {
  new: 'New',
  read: 'Read',
  replied: 'Replied',
  archived: 'Archived',
}

const tones: Record<SubmissionStatus, Tone> = {
  new: 'warning',
  read: 'neutral',
  replied: 'success',
  archived: 'neutral',
}

export function StatusBadge({ submission }: { submission: Submission }): ReactNode {
  const { status } = submission
  if (status === 'replied' && hasWaitingReply(submission)) return <Badge tone="accent">Reply waiting</Badge>
  const known = Object.hasOwn(statusLabels, status) ? status : 'new'
  return <Badge tone={tones[known]}>{statusLabels[known]}</Badge>
}
