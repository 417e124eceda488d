import type { ReactNode } from 'react'
import { submissionLimits } from '../../shared/admin/submission-rules.ts'
import { Button } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { useStatus } from '../kit/status.ts'
import { type FilterProps, noNarrowing } from './filters.ts'

/** Without a last day, a date field takes years of six digits. */
const lastDay = '9999-12-31'

export function FilterPanel({ filters, onChange }: FilterProps): ReactNode {
  const { search, date_from, date_to } = filters
  const { time_zone } = useStatus()
  const isBackwards = date_to !== '' && date_from > date_to
  return (
    <search className="panel grid grid-cols-2 items-end gap-3 p-4 md:grid-cols-[minmax(0,1fr)_10rem_10rem_auto]">
      <TextField
        label="Search"
        type="search"
        placeholder="Search emails or messages..."
        className="max-md:col-span-full"
        maxLength={submissionLimits.searchLength}
        value={search}
        onChange={({ target }) => onChange({ search: target.value })}
      />
      <TextField
        label="From Date"
        type="date"
        max={lastDay}
        value={date_from}
        onChange={({ target }) => onChange({ date_from: target.value })}
      />
      <TextField
        label="To Date"
        type="date"
        max={lastDay}
        value={date_to}
        onChange={({ target }) => onChange({ date_to: target.value })}
      />
      <Button className="max-md:col-span-full" onClick={() => onChange(noNarrowing)}>
        Clear Filters
      </Button>
      {(date_from || date_to) && (
        <p role="status" className={`col-span-full text-xs ${isBackwards ? 'text-warning' : 'text-muted'}`}>
          {isBackwards ? 'The first day is after the last.' : `Both days count in full, in the time zone ${time_zone}.`}
        </p>
      )}
    </search>
  )
}
