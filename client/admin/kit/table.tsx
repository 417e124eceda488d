import type { ReactNode } from 'react'

/** Takes a plain thead and tbody. Where it is too wide it scrolls sideways, from the keyboard too. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section aria-label={`${label} table`} tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
      <table aria-label={label} className="data-table">
        {children}
      </table>
    </section>
  )
}
