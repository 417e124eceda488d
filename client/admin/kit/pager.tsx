import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { formatCount } from '../../shared/format-count.ts'
import { IconButton } from './button.tsx'

interface PagerProps {
  page: number
  pageSize: number
  total: number
  onPage(page: number): void
}

/** Render it even when the page has no rows: it steps back from a page that no longer exists. */
export function Pager({ page, pageSize, total, onPage }: PagerProps): ReactNode {
  const pages = Math.max(1, Math.ceil(total / pageSize))
  useEffect(() => {
    if (page > pages) onPage(pages)
  }, [page, pages, onPage])
  if (total === 0 || page > pages) return null

  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 border-t px-4 py-2 text-muted tabular-nums">
      <p>
        Showing {formatCount((page - 1) * pageSize + 1)} to {formatCount(Math.min(page * pageSize, total))} of{' '}
        {formatCount(total)}
      </p>
      <div className="flex items-center gap-2">
        <IconButton icon={ChevronLeft} label="Previous page" disabled={page <= 1} onClick={() => onPage(page - 1)} />
        <p aria-live="polite">
          Page {formatCount(page)} of {formatCount(pages)}
        </p>
        <IconButton icon={ChevronRight} label="Next page" disabled={page >= pages} onClick={() => onPage(page + 1)} />
      </div>
    </div>
  )
}
