import { Temporal } from 'temporal-polyfill'

/** The first moment of a day (YYYY-MM-DD) in a time zone, or of the day that comes `daysLater`. */
export function startOfDay(timeZone: string, date: string, daysLater = 0): number {
  return Temporal.PlainDate.from(date).add({ days: daysLater }).toZonedDateTime(timeZone).epochMilliseconds
}
