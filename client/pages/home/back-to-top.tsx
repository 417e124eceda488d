import { ArrowUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { glideTo, useScrolledPast } from '../../hooks/use-browser.ts'

export function BackToTop(): ReactNode {
  if (!useScrolledPast(200)) return null
  return (
    <button
      type="button"
      aria-label="Back to top"
      onClick={() => glideTo(0)}
      className="icon-button fade-in fixed right-5 bottom-5 z-20 max-sm:mb-(--popup-clearance) size-12 rounded-full border border-muted/35 bg-raised text-text hover:border-accent print:hidden"
    >
      <ArrowUp size={20} />
    </button>
  )
}
