import type { ReactNode } from 'react'
import { useStatus } from './status.ts'

interface TimeProps {
  /** An ISO 8601 time, or milliseconds. */
  at: string | number
  show?: keyof typeof styles
}

const styles = {
  moment: { dateStyle: 'medium', timeStyle: 'short' },
  day: { dateStyle: 'medium' },
  clock: { timeStyle: 'medium' },
  full: { dateStyle: 'long', timeStyle: 'long' },
} as const

/** In the configured zone, which is the one that date filters and schedules use. */
export function Time({ at, show = 'moment' }: TimeProps): ReactNode {
  const timeZone = useStatus().time_zone
  const time = new Date(at)
  const text = (style: keyof typeof styles): string => time.toLocaleString('en-US', { ...styles[style], timeZone })
  return (
    <time dateTime={time.toISOString()} title={text('full')} className="tabular-nums">
      {text(show)}
    </time>
  )
}
