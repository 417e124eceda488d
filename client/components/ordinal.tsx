import type { ReactNode } from 'react'

/** "01" for the first item of a list that already tells a screen reader its order. */
export function Ordinal({ index, className = 'text-sm' }: { index: number; className?: string }): ReactNode {
  return (
    <span aria-hidden="true" className={`text-tint tabular-nums ${className}`}>
      {String(index + 1).padStart(2, '0')}
    </span>
  )
}
