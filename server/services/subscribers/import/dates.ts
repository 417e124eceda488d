import { day } from '../../../../client/shared/durations.ts'
import type { DateOrder } from '../../../config.ts'

const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)(.*)$/
const compact = /^((?:19|20)\d\d)(\d\d)(\d\d)()$/
const yearLast = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)(.*)$/
const monthName = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/i
// listmonk follows the offset with the zone's name, or with the offset again.
const clock =
  /^(?:(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)?)? ?(?:Z|UTC|GMT)? ?([+-]\d\d:?(?:\d\d)?)?(?: \(?[A-Z]{3,5}\)?| [+-]\d{2,4})?$/i
const spreadsheetEpoch = Date.UTC(1899, 11, 30)

/** The order that a date such as 23/03/2020 proves for its whole file. */
export function orderShownBy(text: string): DateOrder | null {
  const [, first, separator, second] = yearLast.exec(text) ?? []
  if (Number(second) > 12) return 'mdy'
  return Number(first) > 12 || separator === '.' ? 'dmy' : null
}

/** Each moment that the text can mean, latest first: none, one, or two where the order is unknown. UTC unless it says. */
export function readingsOf(text: string, order: DateOrder | null): number[] {
  return [...new Set(candidates(text, order))].filter((time) => time > 0).sort((a, b) => b - a)
}

function candidates(text: string, order: DateOrder | null): number[] {
  const iso = yearFirst.exec(text) ?? compact.exec(text)
  if (iso) return [moment(Number(iso[1]), Number(iso[2]), Number(iso[3]), iso[4])]

  const local = yearLast.exec(text)
  if (local) {
    const [first, second, year] = [Number(local[1]), Number(local[3]), fullYear(Number(local[4]))]
    const known = orderShownBy(text) ?? order
    return [
      known === 'dmy' ? Number.NaN : moment(year, first, second, local[5]),
      known === 'mdy' ? Number.NaN : moment(year, second, first, local[5]),
    ]
  }
  if (/^\d{5}([.,]\d+)?$/.test(text))
    return [spreadsheetEpoch + Math.round(Number(text.replace(',', '.')) * 86_400) * 1000]
  if (/^\d{9,10}(\.\d+)?$/.test(text)) return [Math.round(Number(text) * 1000)]
  if (/^\d{12,13}$/.test(text)) return [Number(text)]
  return monthName.test(text) ? [inWords(text)] : []
}

function fullYear(year: number): number {
  if (year >= 100) return year
  return year + (year < 70 ? 2000 : 1900)
}

function moment(year: number, month: number, date: number, time: string = ''): number {
  const parts = clock.exec(time.replace(/\s/g, ' '))
  const midnight = Date.UTC(year, month - 1, date)
  if (!parts || new Date(midnight).getUTCMonth() !== month - 1) return Number.NaN

  const [, hours = '0', minutes = '00', seconds = '00', fraction = '0', half, offset = '+00'] = parts
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  const zone = offset.replace(':', '').padEnd(5, '0')
  const sinceMidnight = Date.parse(
    `1970-01-02T${String(hour).padStart(2, '0')}:${minutes}:${seconds}.${fraction}${zone}`,
  )
  return midnight + sinceMidnight - day
}

/** "May 29, 2025", "29-May-25" or "Thu, 29 May 2025 10:00:00 +0200". Without a day and a year, it is no date. */
function inWords(text: string): number {
  if ((text.replace(/\d+:[\d:]+.*/, '').match(/\d+/g) ?? []).length !== 2) return Number.NaN
  const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b| at\b/gi, '')
  return Date.parse(/(UTC|GMT|[ECMP][SD]T|\d:\d\d ?[+-]\d\d:?\d\d)/.test(plain) ? plain : `${plain} UTC`)
}
