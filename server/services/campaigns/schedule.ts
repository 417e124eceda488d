import { Temporal } from 'temporal-polyfill'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

/** Stricter than Temporal, which takes a bare date for midnight. */
const isoTime = /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d)(?:(:[0-5]\d)(?:\.\d+)?)?(Z|[+-]\d\d(?::?\d\d)?)?$/i

/** ISO 8601, in the configured zone unless it has an offset. It may be in the past. */
export function resolveSendTime({ config: { timeZone } }: Pick<Context, 'config'>, text: string): number {
  const [, toTheMinute, seconds = '', offset] = isoTime.exec(text.trim()) ?? []
  let wallClock: Temporal.PlainDateTime
  try {
    if (offset) return Temporal.Instant.from(`${toTheMinute}${seconds}${offset}`).epochMilliseconds
    wallClock = Temporal.PlainDateTime.from(`${toTheMinute}${seconds}`)
  } catch {
    throw new CipherError('invalid_input', `${JSON.stringify(text)} is not a time such as 2027-03-13T08:00.`)
  }

  const earlier = wallClock.toZonedDateTime(timeZone, { disambiguation: 'earlier' })
  const later = wallClock.toZonedDateTime(timeZone, { disambiguation: 'later' })
  if (earlier.equals(later)) return earlier.epochMilliseconds
  const fault = wallClock.equals(earlier.toPlainDateTime()) ? 'happens twice' : 'does not exist'
  throw new CipherError('invalid_input', `${text} ${fault} in ${timeZone}, because the clocks change. Add an offset.`)
}

/** "2027-03-13 08:00 America/Toronto (2027-03-13T13:00:00Z)". */
export function describeSendTime(timeZone: string, time: number): string {
  return `${wallClockIn(timeZone, time)} ${timeZone} (${new Date(time).toISOString().slice(0, 19)}Z)`
}

/** "2027-03-13 08:00". */
export function wallClockIn(timeZone: string, time: number): string {
  const local = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDateTime()
  return local.toString({ smallestUnit: 'minute' }).replace('T', ' ')
}
