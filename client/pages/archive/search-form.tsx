import { Search } from 'lucide-react'
import type { ReactNode, SubmitEvent } from 'react'
import { useNavigate } from 'react-router'
import { archivePath, maxSearchLength, writeArchiveQuery } from '../../shared/archive.ts'

export const searchAnchor = 'search'

/** A plain GET form, so that it works without JavaScript too. */
export function SearchForm({ search }: { search: string }): ReactNode {
  const navigate = useNavigate()

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const typed = String(new FormData(event.currentTarget).get('q')).trim()
    void navigate(archivePath + writeArchiveQuery({ search: typed, page: 1 }))
  }

  return (
    <search>
      <form action={`${archivePath}#${searchAnchor}`} onSubmit={submit} className="flex max-w-2xl gap-3">
        <input
          type="search"
          name="q"
          aria-label="Search the briefings"
          placeholder="Product, group or CVE id"
          defaultValue={search}
          maxLength={maxSearchLength}
          className="field min-w-0"
        />
        <button type="submit" className="button button-primary">
          <Search size={18} /> <span className="max-sm:sr-only">Search</span>
        </button>
      </form>
    </search>
  )
}
