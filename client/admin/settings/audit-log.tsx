import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { AuditPage } from '../../shared/admin/settings.ts'
import { get } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { TextField } from '../kit/fields.tsx'
import { useSettled, useUrlFilters } from '../kit/filters.ts'
import { Card } from '../kit/layout.tsx'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { Table } from '../kit/table.tsx'
import { Time } from '../kit/time.tsx'

const noteworthy = /failed|locked|override|erase|delete|remove|revoke|\.role$|\.off$/

export function AuditLog(): ReactNode {
  const { filters, page, setFilters, setPage } = useUrlFilters({ search: '' })
  const search = useSettled(filters.search)
  const query = useQuery({
    queryKey: ['settings', 'audit-log', page, search],
    queryFn: ({ signal }) => get<AuditPage>('/admin/audit-log', { page, search }, signal),
    placeholderData: keepPreviousData,
  })
  const searchField = (
    <TextField
      type="search"
      label="Search the audit log"
      hideLabel
      placeholder="Search"
      value={filters.search}
      onChange={({ target }) => setFilters({ search: target.value })}
    />
  )
  return (
    <Card title="Audit log" description="Who did what, here and on the command line." actions={searchField} flush>
      <Loaded query={query} what="the audit log">
        {({ entries, total_count, page_size }) => (
          <>
            {total_count === 0 ? <EmptyState title="No entries found" /> : <Entries entries={entries} />}
            <Pager page={page} pageSize={page_size} total={total_count} onPage={setPage} />
          </>
        )}
      </Loaded>
    </Card>
  )
}

/** On a phone each row folds into a card. */
function Entries({ entries }: Pick<AuditPage, 'entries'>): ReactNode {
  return (
    <Table label="Audit log">
      <thead className="max-md:sr-only">
        <tr>
          <th>Time</th>
          <th>Who</th>
          <th>Action</th>
          <th className="w-full">Detail</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, at, actor, action, detail }) => (
          <tr
            key={id}
            className="flex-wrap items-center gap-x-3 gap-y-1 max-md:flex max-md:px-4 max-md:py-3 max-md:*:p-0 max-md:first:border-0"
          >
            <td className="w-full text-xs whitespace-nowrap text-muted md:w-auto">
              <Time at={at} />
            </td>
            <td className="whitespace-nowrap">{actor}</td>
            <td>
              <Badge tone={noteworthy.test(action) ? 'warning' : 'neutral'}>{action}</Badge>
            </td>
            <td className="text-muted wrap-anywhere max-md:w-full md:min-w-72">{inWords(detail)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  )
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ')
  if (!(value instanceof Object)) return String(value)
  return Object.entries(value)
    .filter(([, part]) => part !== null && inWords(part) !== '')
    .map(([name, part]) => `${name.replaceAll('_', ' ')}: ${inWords(part)}`)
    .join(' · ')
}
