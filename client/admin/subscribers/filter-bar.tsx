import type { ReactNode } from 'react'
import type { SubscriberPage } from '../../shared/admin/subscribers.ts'
import { listDetails, listNames } from '../../shared/lists.ts'
import { longestSearch, subscriberStatuses } from '../../shared/subscribers.ts'
import { Choices } from '../kit/choices.tsx'
import { Select, TextField } from '../kit/fields.tsx'
import { privateListsIn, useLists } from '../kit/lists.ts'
import { label } from './labels.tsx'

export const noFilters = { search: '', status: '', list: '' }

interface FilterBarProps {
  filters: typeof noFilters
  counts: SubscriberPage['status_counts'] | undefined
  onChange(changes: Partial<typeof noFilters>): void
}

export function FilterBar({ filters, counts, onChange }: FilterBarProps): ReactNode {
  const privateLists = privateListsIn(useLists().data)
  const choices = [
    { value: '', label: 'All', count: counts && Object.values(counts).reduce((sum, count) => sum + count, 0) },
    ...subscriberStatuses.map((value) => ({ value, label: label(value), count: counts?.[value] })),
  ]
  return (
    <search className="flex flex-wrap items-center justify-between gap-3">
      <Choices
        label="Show by status"
        choices={choices}
        value={filters.status}
        onChange={(status) => onChange({ status })}
      />
      <div className="grid flex-1 basis-96 grid-cols-[3fr_2fr] gap-2 lg:max-w-md">
        <TextField
          hideLabel
          label="Search"
          type="search"
          placeholder="Search addresses..."
          maxLength={longestSearch}
          value={filters.search}
          onChange={({ target }) => onChange({ search: target.value })}
        />
        <Select hideLabel label="List" value={filters.list} onChange={({ target }) => onChange({ list: target.value })}>
          <option value="">All lists</option>
          {listNames.map((list) => (
            <option key={list} value={list}>
              {listDetails[list].title}
            </option>
          ))}
          {privateLists.length > 0 && (
            <optgroup label="Private lists">
              {privateLists.map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </optgroup>
          )}
        </Select>
      </div>
    </search>
  )
}
