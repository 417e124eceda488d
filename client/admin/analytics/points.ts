import type { DayFigures } from '../../shared/admin/insights.ts'

export type Figure = Exclude<keyof DayFigures, 'day'>

/** The figures of one day, or of one week. */
export interface Point extends Record<Figure, number> {
  /** For an axis. */
  tick: string
  label: string
}

const tickFormat = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' })
export const dayFormat = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' })

export function toPoints(days: DayFigures[], daysEach: number): Point[] {
  return days.flatMap((first, index) => {
    if (index % daysEach !== 0) return []
    const group = days.slice(index, index + daysEach)
    const last = group.at(-1) ?? first
    const sum = (figure: Figure): number => group.reduce((total, day) => total + day[figure], 0)
    return {
      tick: tickFormat.format(new Date(first.day)),
      label: dayFormat.formatRange(new Date(first.day), new Date(last.day)),
      subscribers: last.subscribers,
      joined: sum('joined'),
      left: sum('left'),
      enquiries: sum('enquiries'),
      phone_clicks: sum('phone_clicks'),
    }
  })
}
