import { useEffect, useState } from 'react'
import { useSearchParams } from 'react-router'

interface UrlFilters<Name extends string> {
  filters: Record<Name, string>
  page: number
  /** Returns to the first page. */
  setFilters(changes: Partial<Record<Name, string>>): void
  setPage(page: number): void
}

/** Filters and the page number, kept in the URL's query. One that has its default value is left out of it. */
export function useUrlFilters<Name extends string>(defaults: Record<Name, string>): UrlFilters<Name> {
  const [query, setQuery] = useSearchParams()
  const fallbacks: Record<string, string> = { ...defaults, page: '1' }

  function update(changes: Record<string, string | undefined>): void {
    // The address itself, since `query` lacks a change that was made since the last render.
    const next = new URLSearchParams(location.search)
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === fallbacks[name]) next.delete(name)
      else next.set(name, value)
    }
    setQuery(next, { replace: true })
  }

  const filters = { ...defaults }
  for (const name in filters) filters[name] = query.get(name) ?? defaults[name]
  const page = Number(query.get('page'))
  return {
    filters,
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
    setFilters: (changes) => update({ ...changes, page: '1' }),
    setPage: (page) => update({ page: String(page) }),
  }
}

/** The text once typing has paused, for a search that should not run on every key. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text)
  useEffect(() => {
    const timer = setTimeout(setSettled, 200, text)
    return () => clearTimeout(timer)
  }, [text])
  return settled
}
