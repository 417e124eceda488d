import { Table2 } from 'lucide-react'
import { type PointerEvent, type ReactNode, useCallback, useState } from 'react'
import { formatCount } from '../../shared/format-count.ts'
import { IconButton } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { Table } from '../kit/table.tsx'
import { type Drawing, margin, Plot } from './plot.tsx'
import type { Figure, Point } from './points.ts'

interface ChartProps extends Drawing {
  title: string
  description: string
}

export function Chart({ title, description, ...drawing }: ChartProps): ReactNode {
  const [showsTable, setShowsTable] = useState(false)
  const toggle = (
    <IconButton
      icon={Table2}
      label={`${title} as a table`}
      aria-pressed={showsTable}
      className="-mr-1.5 aria-pressed:bg-line aria-pressed:text-text"
      onClick={() => setShowsTable(!showsTable)}
    />
  )
  return (
    <Card title={title} description={description} actions={toggle} flush={showsTable}>
      {showsTable ? (
        <Figures title={title} {...drawing} />
      ) : (
        <Explorable key={drawing.points.length} title={title} {...drawing} />
      )}
    </Card>
  )
}

/** A hidden slider steps through the points, which gives the keyboard and a screen reader what a pointer has. */
function Explorable({ title, ...drawing }: Drawing & { title: string }): ReactNode {
  const { shape, points, series } = drawing
  const [width, measure] = useWidth()
  const [active, setActive] = useState<number | null>(null)
  const index = active ?? points.length - 1
  const point = points[index]
  if (!point) return null
  // At rest a line shows where it ends, and bars what they add up to.
  const showsTotal = active === null && shape === 'bars'
  const read = (figure: Figure, some: Point[]): string =>
    formatCount(some.reduce((sum, point) => sum + point[figure], 0))

  function follow({ clientX, currentTarget }: PointerEvent): void {
    const share = (clientX - currentTarget.getBoundingClientRect().left - margin.left) / (width - margin.left)
    setActive(Math.max(0, Math.min(points.length - 1, Math.floor(share * points.length))))
  }

  return (
    <>
      <p aria-hidden="true" className="mb-3 flex flex-wrap gap-x-4 text-xs text-muted tabular-nums">
        <span className="mr-auto">{showsTotal ? 'Whole period' : point.label}</span>
        {series.map(({ label, colour, figure }) => (
          <span key={label} className="flex items-center gap-1.5">
            <span className="size-2 rounded-xs" style={{ background: colour }} />
            {label} <b className="font-semibold text-text">{read(figure, showsTotal ? points : [point])}</b>
          </span>
        ))}
      </p>
      <div
        ref={measure}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setActive(null)}
        className="relative touch-pan-y rounded-sm outline-offset-4 outline-accent has-focus-visible:outline-2"
      >
        <input
          type="range"
          className="sr-only"
          aria-label={`${title} chart`}
          aria-valuetext={`${point.label}: ${series.map(({ label, figure }) => `${label} ${read(figure, [point])}`).join(', ')}`}
          max={points.length - 1}
          value={index}
          onChange={({ target }) => setActive(target.valueAsNumber)}
          onFocus={() => setActive(index)}
          onBlur={() => setActive(null)}
        />
        {width > margin.left && <Plot {...drawing} width={width} active={active} />}
      </div>
    </>
  )
}

function Figures({ title, points, series }: Drawing & { title: string }): ReactNode {
  return (
    <div className="*:max-h-65">
      <Table label={title}>
        <thead>
          <tr>
            <th scope="col">Date</th>
            {series.map(({ label }) => (
              <th key={label} scope="col" className="text-right">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {points.toReversed().map((point) => (
            <tr key={point.label}>
              <th scope="row" className="font-normal">
                {point.label}
              </th>
              {series.map(({ figure }) => (
                <td key={figure} className="text-right">
                  {formatCount(point[figure])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  )
}

function useWidth(): [width: number, ref: (element: HTMLDivElement) => () => void] {
  const [width, setWidth] = useState(0)
  const ref = useCallback((element: HTMLDivElement) => {
    setWidth(element.clientWidth)
    const observer = new ResizeObserver(() => setWidth(element.clientWidth))
    observer.observe(element)
    return () => observer.disconnect()
  }, [])
  return [width, ref]
}
