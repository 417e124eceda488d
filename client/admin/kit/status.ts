import { queryOptions, useSuspenseQuery } from '@tanstack/react-query'
import type { Status } from '../../shared/admin/status.ts'
import { second } from '../../shared/durations.ts'
import { get } from './api.ts'

export const statusQuery = queryOptions({
  queryKey: ['status'],
  queryFn: () => get<Status>('/admin/status'),
  staleTime: 30 * second,
})

/** The shell loads it before any tab. */
export function useStatus(): Status {
  return useSuspenseQuery(statusQuery).data
}
