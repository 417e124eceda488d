import { addDays, dayIn } from '../../../client/shared/dates.ts'
import { startOfDay } from '../../calendar.ts'
import type { Context } from '../../context.ts'

/** A run of calendar days in the configured zone, which are not all 24 hours long. */
export interface Days {
  /** YYYY-MM-DD, oldest first. */
  dates: string[]
  /** The first day's first moment. */
  start: number
  /** How many of these moments fall on each day. One that is ahead of the clock counts for today. */
  tally(times: number[]): number[]
}

export function daysUpToToday({ config, clock }: Context, count: number): Days {
  const today = dayIn(config.timeZone, clock.now())
  const dates = Array.from({ length: count }, (_, index) => addDays(today, index + 1 - count))
  const starts = dates.map((date) => startOfDay(config.timeZone, date))

  function tally(times: number[]): number[] {
    const sorted = Float64Array.from(times).sort()
    let passed = 0
    const countBefore = (end: number): number => {
      const from = passed
      while ((sorted[passed] ?? end) < end) passed++
      return passed - from
    }
    return [...starts, Number.POSITIVE_INFINITY].map(countBefore).slice(1)
  }
  return { dates, start: Math.min(...starts), tally }
}
