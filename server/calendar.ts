import { day, hour, minute } from '../client/shared/durations.ts'

const offsetFormats = new Map<string, Intl.DateTimeFormat>()

/** The first moment of a day (YYYY-MM-DD) in a time zone, or of the day that comes `daysLater`. */
export function startOfDay(timeZone: string, date: string, daysLater = 0): number {
  const midnight = Date.parse(date) + daysLater * day
  // The clocks may change near midnight, and may even skip it, so the offsets on both sides are tried.
  const candidates = [-day, day].map((shift) => midnight - offsetAt(timeZone, midnight + shift))
  return Math.min(...candidates.filter((time) => time + offsetAt(timeZone, time) >= midnight))
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * day).toISOString().slice(0, 10)
}

/** How far a time zone is ahead of UTC at a moment, in milliseconds. */
export function offsetAt(timeZone: string, time: number): number {
  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  offsetFormats.set(timeZone, format)
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * hour + Number(minutes) * minute)
}
