import type { ReactNode } from 'react'
import { LogoMark } from '../../components/art/logo.tsx'
import { arcPath, graduations, pointAt } from '../../shared/geometry.ts'

export function ApproachLoop({ steps }: { steps: string[] }): ReactNode {
  const sweep = 360 / steps.length
  return (
    <svg viewBox="-240 -240 480 480" fill="none" aria-hidden="true" className="mt-10 max-w-md">
      <circle r="234" strokeWidth="8" strokeDasharray={graduations(234, 120)} className="stroke-line" />
      <circle r="96" className="stroke-line" />
      {steps.map((step, index) => {
        const middle = index * sweep - 90
        const [from, to] = [middle - sweep / 2 + 1, middle + sweep / 2 - 1]
        const [x, y] = pointAt(160, middle)
        return (
          <g key={step}>
            <path d={arcPath(160, from, to)} strokeWidth="104" className="stroke-surface" />
            <g className="stroke-accent" strokeWidth="2">
              <path d={arcPath(212, from, to)} />
              <path d="m205-8 7 8 7-8" transform={`rotate(${to})`} />
            </g>
            <text x={x} y={y + 6} textAnchor="middle" className="fill-text text-[17px] font-medium">
              {step}
            </text>
          </g>
        )
      })}
      <g transform="scale(2.6)">
        <LogoMark />
      </g>
    </svg>
  )
}
