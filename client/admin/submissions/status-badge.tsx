import type { ReactNode } from 'react'
import type { SubmissionStatus } from '../../shared/admin/submission-rules.ts'
import { Badge, type Tone } from '../kit/badge.tsx'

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

export function StatusBadge({ status }: { status: SubmissionStatus }): ReactNode {
  const known = Object.hasOwn(statusLabels, status) ? status : 'new'
  return <Badge tone={tones[known]}>{statusLabels[known]}</Badge>
}
