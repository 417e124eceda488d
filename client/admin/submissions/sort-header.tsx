import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react'
import type { ReactNode } from 'react'
import type { SortColumn } from '../../shared/admin/submission-rules.ts'
import type { FilterProps } from './filters.ts'

export function SortHeader(props: FilterProps & { column: SortColumn; children: string }): ReactNode {
  const { filters, onChange, column, children } = props
  const isSorted = filters.sort_by === column
  const isAscending = filters.sort_order === 'asc'
  const willAscend = isSorted ? !isAscending : column !== 'submitted_at'
  const Arrow = isAscending ? ArrowUp : ArrowDown
  const direction = isAscending ? 'ascending' : 'descending'
  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <button
        type="button"
        onClick={() => onChange({ sort_by: column, sort_order: willAscend ? 'asc' : 'desc' })}
        className={`-my-1 flex min-h-6 items-center gap-1 hover:text-text ${isSorted ? 'text-text' : ''}`}
      >
        {children}
        {isSorted ? <Arrow size={13} /> : <ChevronsUpDown size={13} className="opacity-50" />}
      </button>
    </th>
  )
}
