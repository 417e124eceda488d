import { type ReactNode, useId } from 'react'
import type { Figure, Point } from './points.ts'
import { ticksUpTo } from './scale.ts'

export interface Series {
  figure: Figure
  label: string
  colour: string
}

export interface Drawing {
  shape: 'line' | 'bars'
  points: Point[]
  series: Series[]
}

interface Frame {
  /** The width that each point has. */
  band: number
  x(index: number): number
  y(value: number): number
}

export const margin = { top: 10, left: 40, bottom: 24 }
const height = 200
const tickRoom = 84
const widestBar = 28
const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })

/** Drawn in pixels rather than scaled, so that its text is the same size on a phone. */
export function Plot({
  shape,
  points,
  series,
  width,
  active,
}: Drawing & { width: number; active: number | null }): ReactNode {
  const ticks = ticksUpTo(Math.max(...series.flatMap(({ figure }) => points.map((point) => point[figure]))))
  const band = (width - margin.left) / points.length
  const x = (index: number): number => margin.left + (index + 0.5) * band
  const y = (value: number): number =>
    margin.top + (1 - value / Math.max(...ticks)) * (height - margin.top - margin.bottom)
  const frame = { band, x, y }
  const stride = Math.ceil(tickRoom / band)
  const hasTick = (index: number): boolean => (points.length - 1 - index) % stride === 0

  return (
    <svg aria-hidden="true" width="100%" height={height} className="overflow-visible fill-muted text-xs tabular-nums">
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${Math.round(y(tick)) + 0.5})`}>
          <line x1={margin.left} x2={width} className="stroke-line" strokeDasharray={tick > 0 ? '2 4' : undefined} />
          <text x={margin.left - 8} dy="0.35em" textAnchor="end">
            {compact.format(tick)}
          </text>
        </g>
      ))}
      {points.map(
        ({ tick, label }, index) =>
          hasTick(index) && (
            <text key={label} x={Math.min(x(index), width - 22)} y={height - 4} textAnchor="middle">
              {tick}
            </text>
          ),
      )}
      {active !== null && (
        <rect x={x(active) - band / 2} y={margin.top} width={band} height={y(0) - margin.top} className="fill-text/8" />
      )}
      {series.map(({ figure, colour }, order) => {
        const values = points.map((point) => point[figure])
        return (
          <g key={figure} color={colour}>
            {shape === 'line' ? (
              <Line frame={frame} values={values} marked={active ?? values.length - 1} />
            ) : (
              <Bars frame={frame} values={values} order={order} of={series.length} />
            )}
          </g>
        )
      })}
    </svg>
  )
}

function Line({ frame: { x, y }, values, marked }: { frame: Frame; values: number[]; marked: number }): ReactNode {
  const fadeId = useId()
  const line = `M${values.map((value, index) => `${x(index)} ${y(value)}`).join('L')}`
  return (
    <>
      <linearGradient id={fadeId} x2="0" y2="1">
        <stop stopColor="currentColor" stopOpacity="0.22" />
        <stop offset="1" stopColor="currentColor" stopOpacity="0" />
      </linearGradient>
      <path d={`${line}V${y(0)}H${x(0)}Z`} fill={`url(#${fadeId})`} />
      <path d={line} fill="none" stroke="currentColor" strokeWidth="2" strokeLinejoin="round" strokeLinecap="round" />
      <circle
        cx={x(marked)}
        cy={y(values[marked] ?? 0)}
        r="4"
        strokeWidth="2"
        className="fill-current stroke-surface"
      />
    </>
  )
}

/** The bars of several series stand side by side, in their order. */
function Bars(props: { frame: Frame; values: number[]; order: number; of: number }): ReactNode {
  const { frame, values, order, of } = props
  const { band, x, y } = frame
  const width = Math.min(widestBar, (band * 0.72) / of)
  const bars = values.map((value, index) => {
    // One in thousands must still show.
    const top = value > 0 ? Math.min(y(value), y(0) - 1.5) : y(0)
    return `M${x(index) + (order - of / 2) * width} ${y(0)}V${top}h${width}V${y(0)}Z`
  })
  return <path d={bars.join('')} fill="currentColor" />
}
