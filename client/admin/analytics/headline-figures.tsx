import { MoveRight, TrendingDown, TrendingUp } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Insights } from '../../shared/admin/insights.ts'
import { formatCount } from '../../shared/format-count.ts'

const signed = new Intl.NumberFormat('en-US', { signDisplay: 'exceptZero' })

export function HeadlineFigures({ insights }: { insights: Insights }): ReactNode {
  const { days, totals, earlier_totals: earlier } = insights
  const compared = (label: string, figure: keyof typeof totals): TileProps => ({
    label,
    value: totals[figure],
    change: totals[figure] - earlier[figure],
    basis: 'vs. last period',
  })
  const tiles = [
    {
      label: 'Active subscribers',
      value: days.at(-1)?.subscribers ?? 0,
      change: totals.joined - totals.left,
      basis: 'in this period',
    },
    compared('New subscribers', 'joined'),
    compared('Enquiries', 'enquiries'),
    compared('Phone clicks', 'phone_clicks'),
  ]
  return (
    <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-5">
      {tiles.map((tile) => (
        <Tile key={tile.label} {...tile} />
      ))}
    </dl>
  )
}

interface TileProps {
  label: string
  value: number
  change: number
  basis: string
}

function Tile({ label, value, change, basis }: TileProps): ReactNode {
  const { Icon, colour } = trendOf(change)
  return (
    <div className="panel p-4">
      <dt className="text-muted">{label}</dt>
      <dd className="mt-1 text-2xl font-semibold tracking-tight tabular-nums">{formatCount(value)}</dd>
      <dd className="mt-1 flex flex-wrap gap-x-1.5 text-xs text-muted">
        <span className={`flex items-center gap-1 font-medium ${colour}`}>
          <Icon size={14} />
          {change === 0 ? 'No change' : signed.format(change)}
        </span>{' '}
        {basis}
      </dd>
    </div>
  )
}

function trendOf(change: number): { Icon: typeof MoveRight; colour: string } {
  if (change === 0) return { Icon: MoveRight, colour: '' }
  return change > 0 ? { Icon: TrendingUp, colour: 'text-success' } : { Icon: TrendingDown, colour: 'text-warning' }
}
