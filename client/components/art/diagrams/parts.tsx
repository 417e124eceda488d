import type { ReactNode } from 'react'

interface Place {
  x: number
  y: number
}

interface LabelProps extends Place {
  children: string
  anchor?: 'start' | 'middle' | 'end'
  isLit?: boolean
}

export function Label({ children, anchor = 'middle', isLit, ...place }: LabelProps): ReactNode {
  return (
    <text
      {...place}
      textAnchor={anchor}
      className={`stroke-none text-[13px] ${isLit ? 'fill-tint font-medium' : 'fill-muted'}`}
    >
      {children}
    </text>
  )
}

/** A labelled box around a point. */
export function Box({ x, y, children, isLit, width = 104 }: LabelProps & { width?: number }): ReactNode {
  return (
    <>
      <rect
        x={x - width / 2}
        y={y - 18}
        width={width}
        height="36"
        rx="6"
        className={`fill-ink ${isLit ? 'stroke-tint' : ''}`}
      />
      <Label x={x} y={y + 4.5} isLit={isLit}>
        {children}
      </Label>
    </>
  )
}

/** The line that the diagram is about. */
export function Trace({ d, isDashed }: { d: string; isDashed?: boolean }): ReactNode {
  return (
    <path
      d={d}
      strokeWidth={isDashed ? 1.5 : 2}
      strokeDasharray={isDashed ? '4 5' : undefined}
      className="stroke-tint"
    />
  )
}

const signs = { pass: 'm-5 0 3.5 3.5 6.5-7', stop: 'm-4-4 8 8m0-8-8 8' }

export function Verdict({ x, y, is }: Place & { is: keyof typeof signs }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} strokeWidth="2">
      <circle r="12" className={is === 'pass' ? 'fill-tint stroke-tint' : 'fill-ink stroke-text'} />
      <path d={signs[is]} className={is === 'pass' ? 'stroke-ink' : 'stroke-text'} />
    </g>
  )
}
