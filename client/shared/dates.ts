const longFormat = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' })

/** "2026-12-14" as "December 14, 2026". */
export function longDate(day: string): string {
  return longFormat.format(new Date(day))
}

// A formatter is slow to make, and holds native memory that the collector does not see.
const dayFormats = new Map<string, Intl.DateTimeFormat>()

/** The calendar day, as YYYY-MM-DD, that a moment falls on in a time zone. */
export function dayIn(timeZone: string, time: number): string {
  const parts =
    dayFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' })
  dayFormats.set(timeZone, parts)
  const { year, month, day } = Object.fromEntries(parts.formatToParts(time).map(({ type, value }) => [type, value]))
  return `${year}-${month}-${day}`
}

export function addDays(day: string, days: number): string {
  const date = new Date(day)
  date.setUTCDate(date.getUTCDate() + days)
  return date.toISOString().slice(0, 10)
}

/** A caller of the API may give a date in its own words, which is then shown as it is. */
export function displayDate(date: string): string {
  return new Date(date).toJSON()?.slice(0, 10) === date ? longDate(date) : date
}
