import type { ReactNode } from 'react'
import { arcPath, graduations } from '../../shared/geometry.ts'

/** The rim of the cipher disc, as a backdrop. `className` places and sizes it. */
export function Dial({ className }: { className: string }): ReactNode {
  return (
    <svg
      viewBox="-400 -400 800 800"
      fill="none"
      aria-hidden="true"
      className={`pointer-events-none absolute -z-10 max-w-none stroke-line ${className}`}
    >
      <circle r="398" opacity=".6" />
      <circle r="346" />
      <circle r="340" strokeWidth="12" strokeDasharray={graduations(340, 180)} />
      <circle r="334" strokeWidth="24" strokeDasharray={graduations(334, 18)} />
      <circle r="284" />
      <circle r="232" opacity=".6" />
      <path d={arcPath(346, 150, 196) + arcPath(284, 318, 352)} strokeWidth="1.5" className="stroke-tint" />
    </svg>
  )
}
