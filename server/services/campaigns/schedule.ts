import { day, minute } from '../../../client/shared/durations.ts'
import { offsetAt } from '../../calendar.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

const isoTime = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?:(:\d\d)(?:\.\d+)?)?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?$/i

/** ISO 8601, in the configured zone unless it has an offset. Whether it is past is for the plan to say. */
export function resolveSendTime({ config: { timeZone } }: Pick<Context, 'config'>, text: string): number {
  const [, date, time, seconds = ':00', offset] = isoTime.exec(text.trim()) ?? []
  const wallClock = Date.parse(`${date}T${time}${seconds}Z`)
  // A date such as 30 February parses, but as another day.
  if (!new Date(wallClock).toJSON()?.startsWith(`${date}T${time}`)) {
    throw new CipherError('invalid_input', `${JSON.stringify(text)} is not a time such as 2027-03-13T08:00.`)
  }
  if (offset) return wallClock - offsetOf(offset)

  const offsets = new Set([wallClock - day, wallClock + day].map((near) => offsetAt(timeZone, near)))
  const [moment, another] = [...offsets]
    .filter((candidate) => offsetAt(timeZone, wallClock - candidate) === candidate)
    .map((fitting) => wallClock - fitting)
  if (moment !== undefined && another === undefined) return moment
  const fault = moment === undefined ? 'does not exist' : 'happens twice'
  throw new CipherError('invalid_input', `${text} ${fault} in ${timeZone}, because the clocks change. Add an offset.`)
}

/** "2027-03-13 08:00 America/Toronto (2027-03-13T13:00:00Z)". */
export function describeSendTime(timeZone: string, time: number): string {
  return `${wallClockIn(timeZone, time)} ${timeZone} (${new Date(time).toISOString().slice(0, 19)}Z)`
}

/** "2027-03-13 08:00". */
export function wallClockIn(timeZone: string, time: number): string {
  return new Date(time + offsetAt(timeZone, time)).toISOString().slice(0, 16).replace('T', ' ')
}

function offsetOf(text: string): number {
  const [, sign = '+', hours = '0', minutes = '0'] = /([+-])(\d\d):?(\d\d)?/.exec(text) ?? []
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * minute
}
