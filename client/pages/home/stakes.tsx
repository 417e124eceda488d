import { type ReactNode, useRef } from 'react'
import { tinted } from '../../components/style.ts'
import { type StatisticCard, stakesTitle, statisticCards } from '../../content/home.ts'
import { useInView } from '../../hooks/use-in-view.ts'
import { CountUp } from './count-up.tsx'

export function Stakes(): ReactNode {
  return (
    <div className="mt-20 lg:mt-32">
      <h3 className="max-w-xl text-heading">{stakesTitle}</h3>
      <div className="mt-10 lg:mt-14">
        {statisticCards.map((card) => (
          <Stake key={card.label} card={card} />
        ))}
      </div>
    </div>
  )
}

function Stake({ card }: { card: StatisticCard }): ReactNode {
  const { icon: Icon, colour, label, description, tally } = card
  const row = useRef<HTMLDivElement>(null)
  const { wasSeen } = useInView(row)
  return (
    <div
      ref={row}
      style={tinted(colour)}
      className="grid items-center gap-x-12 gap-y-4 border-t py-9 last:pb-0 md:grid-cols-2 lg:grid-cols-[3fr_4fr_4fr]"
    >
      <p className="text-6xl font-light tracking-tighter text-tint xl:text-[5rem]">
        <CountUp {...card} isOn={wasSeen} />
      </p>
      <div className="md:max-lg:row-start-2">
        <p className="flex items-center gap-2.5 text-lg font-medium">
          <Icon size={20} className="text-tint" /> {label}
        </p>
        <p className="mt-1.5 max-w-sm text-[0.9375rem] text-muted">{description}</p>
      </div>
      <Tally {...tally} />
    </div>
  )
}

function Tally({ lit, total, columns, note }: StatisticCard['tally']): ReactNode {
  // One dashed line for each row, with a dash for each mark.
  const marks = (count: number): string =>
    Array.from(
      { length: Math.ceil(count / columns) },
      (_, row) => `M0 ${row + 0.25}h${Math.min(columns, count - row * columns)}`,
    ).join('')
  return (
    <div className="md:max-lg:row-span-2">
      <svg
        viewBox={`0 0 ${columns - 0.5} ${Math.ceil(total / columns) - 0.5}`}
        strokeWidth=".5"
        strokeDasharray=".5"
        aria-hidden="true"
      >
        <path d={marks(total)} className="stroke-line" />
        <path d={marks(lit)} className="stroke-tint" />
      </svg>
      <p className="mt-3 text-xs text-muted">{note}</p>
    </div>
  )
}
