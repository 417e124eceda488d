import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { ListRecord } from '../../shared/admin/lists.ts'
import { listTitles } from '../../shared/lists.ts'
import { get } from './api.ts'

export const listsPath = '/admin/lists'

const query = {
  queryKey: ['lists'],
  queryFn: async (): Promise<ListRecord[]> => (await get<{ lists: ListRecord[] }>(listsPath)).lists,
}

/** The public lists, and then the private ones. */
export function useLists(): UseQueryResult<ListRecord[]> {
  return useQuery(query)
}

/** A private list goes by its name until its title has arrived, and after it has been removed. */
export function useListTitles(): (names: string[]) => string {
  const { data } = useQuery({ ...query, refetchOnMount: false })
  return (names) => listTitles(names, data)
}

export function privateListsIn(lists: ListRecord[] = [], search = ''): ListRecord[] {
  const text = search.trim().toLowerCase()
  return lists
    .filter(({ is_private, name, title }) => is_private && `${title} ${name}`.toLowerCase().includes(text))
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }))
}
