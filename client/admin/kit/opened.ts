import { useSearchParams } from 'react-router'

/** The id of the row whose dialog is open, kept in the URL as `?open=`, so that it can be linked to. */
export function useOpened(): [id: string | null, open: (id: number | null) => void] {
  const [query, setQuery] = useSearchParams()
  function open(id: number | null): void {
    const next = new URLSearchParams(location.search)
    if (id === null) next.delete('open')
    else next.set('open', String(id))
    setQuery(next, { replace: true })
  }
  return [query.get('open') || null, open]
}
