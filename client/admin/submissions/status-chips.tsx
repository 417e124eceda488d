import type { ReactNode } from 'react'
import { submissionStatuses } from '../../shared/admin/submission-rules.ts'
import type { SubmissionPage } from '../../shared/admin/submissions.ts'
import { Choices } from '../kit/choices.tsx'
import type { FilterProps } from './filters.ts'
import { statusLabels } from './status-badge.tsx'

type Counts = SubmissionPage['status_counts']

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0)
}

export function StatusChips({ filters, onChange, counts }: FilterProps & { counts: Counts | undefined }): ReactNode {
  const choices = [
    { value: '', label: 'All', count: counts && totalOf(counts) },
    ...submissionStatuses.map((value) => ({ value, label: statusLabels[value], count: counts?.[value] })),
  ]
  return (
    <Choices
      label="Show by status"
      choices={choices}
      value={filters.status}
      onChange={(status) => onChange({ status })}
    />
  )
}
