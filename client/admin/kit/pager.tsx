import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { formatCount } from '../../shared/format-count.ts'
import { IconButton } from './button.tsx'

interface PagerProps {
  page: number
  pageSize: number
  total: number
  onPage(page: number): void
}

/**
 * Goes at the foot of the element that holds the rows. Render it even when the page has no rows: it steps back from a
 * page that no longer exists.
 */
export function Pager({ page, pageSize, total, onPage }: PagerProps): ReactNode {
  const pages = Math.max(1, Math.ceil(total / pageSize))
  const bar = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (page > pages) onPage(pages)
  }, [page, pages, onPage])
  if (total === 0 || page > pages) return null

  function turnTo(next: number): void {
    onPage(next)
    const list = bar.current?.parentElement
    if (!list) return
    if (list.getBoundingClientRect().top < 0) list.scrollIntoView()
    // The focus follows, since the button is now out of sight or disabled.
    list.tabIndex = -1
    list.focus({ preventScroll: true })
  }

  return (
    <div
      ref={bar}
      className="flex flex-wrap items-center justify-between gap-x-4 border-t px-4 py-2 text-muted tabular-nums"
    >
      <p>
        Showing {formatCount((page - 1) * pageSize + 1)} to {formatCount(Math.min(page * pageSize, total))} of{' '}
        {formatCount(total)}
      </p>
      <div className="flex items-center gap-2">
        <IconButton icon={ChevronLeft} label="Previous page" disabled={page <= 1} onClick={() => turnTo(page - 1)} />
        <p aria-live="polite">
          Page {formatCount(page)} of {formatCount(pages)}
        </p>
        <IconButton icon={ChevronRight} label="Next page" disabled={page >= pages} onClick={() => turnTo(page + 1)} />
      </div>
    </div>
  )
}
