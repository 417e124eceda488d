import type { DateOrder } from '../config.ts'

const frenchMonths = 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'.split(' ')
const englishMonths =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember|t)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?'
const monthPrefixes = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const month = `(?:${frenchMonths.join('|')}|${englishMonths})`
const weekday = String.raw`(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)\b\.?`
const day = String.raw`\d{1,2}(?: ?(?:st|nd|rd|th)|er)?`
const upTo = '(?: ?[-–—&] ?| (?:to|through|thru|until|and) )'
const year = String.raw`(?:19|20)\d\d`
const stroke = '(?:[-–/.]| / )'
const spellings = [
  String.raw`${year}${stroke}\d{1,2}${stroke}\d{1,2}`,
  String.raw`\d{1,2}${stroke}\d{1,2}${stroke}${year}`,
  String.raw`\d{1,2}/\d{1,2}/\d\d`,
  String.raw`[0-3]\d[-.][0-3]\d[-.][23]\d`,
  String.raw`20[23]\d[01]\d[0-3]\d`,
  String.raw`${year}年\d{1,2}月\d{1,2}日`,
  String.raw`\d{6}Z ?${month} ?(?:${year}|\d\d)`,
  String.raw`${year}[ -]${month}[ -]\d{1,2}`,
  String.raw`\d{1,2}[-/]?${month}[-/]?(?:${year}|\d\d)`,
  String.raw`(?:the +)?(?:${day}${upTo})?${day}\.? {0,3}(?:(?:day )?of +)?${month}(?:\.?,? {0,3}(?:${year}|['’]?[2-3]\d(?![:.]?\d| \p{Ll})))?`,
  String.raw`${month}\.?[ -]{0,3}(?:the +)?(?:${day}${upTo}(?=${day} ?,? {0,3}${year}))?${day}(?:(?: ?, {0,3}|[ -]{1,3}|(?<=[a-z]))${year})?`,
]
const time = String.raw`(?:(?:T|,? +(?:at +|[-–|] +)?)\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?(?: ?(?:Z|UTC|GMT|[A-Z]{1,2}[SDE]?T)\b)?(?:[+-]\d\d:?\d\d)?)?`

/** A date with the weekday and the time that may be written around it. */
export const datePattern = String.raw`(?<![\w./-])(?:${weekday}[,\s–-]{1,5})?(?:${spellings.join('|')})${time}(?!\w|[./-]\d)(?:,? \(?${weekday}\)?$)?`

const rangeStart = new RegExp(`(?<!\\d)${day}${upTo}(?=${day}(?!\\d))`, 'i')
/** What stands before the last day of a range such as "29 December – 4 January 2026". */
const firstDay = new RegExp(`(?:(?:from|between) )?(?:${datePattern})${upTo}$`, 'iu')
const anySpelling = new RegExp(spellings.join('|'), 'iu')

export interface Calendar {
  order: DateOrder | null
  /** The briefing's own date, which gives its year to a date without one. */
  today: string | null
  warnings: Set<string>
}

/** The day that text matching `datePattern` means, or null. The order of day and month is never guessed. */
export function readDate(text: string, calendar: Calendar): string | null {
  const written = anySpelling.exec(text)?.[0] ?? ''
  return /[a-z]/i.test(written) ? writtenDate(written, calendar.today) : numericDate(written, calendar)
}

/** Whether a date that matches `datePattern` ends a range. It then means the last day, and says more than that day does. */
export function endsRange(typed: string): boolean {
  return /[a-z]{3}/i.test(typed) && rangeStart.test(anySpelling.exec(typed)?.[0] ?? '')
}

/** The text before a range's first day, given that before its last. */
export function beforeRange(before: string): string {
  return /\d/.test(before.slice(-20)) ? before.replace(firstDay, '') : before
}

/** Whether a date, however it is typed, can be that day. */
export function meansDay(text: string | null, today: string | null, order: DateOrder | null): boolean {
  const orders: DateOrder[] = order ? [order] : ['mdy', 'dmy']
  return !!text && !!today && orders.some((order) => readDate(text, { order, today, warnings: new Set() }) === today)
}

function numericDate(written: string, { order, warnings }: Calendar): string | null {
  const [first = 0, second = 0, third = 0] = written
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/\D+/)
    .map(Number)
  if (first > 999) return isoDay(first, second, third)
  const fullYear = third < 100 ? 2000 + third : third
  const readings = { mdy: isoDay(fullYear, first, second), dmy: isoDay(fullYear, second, first) }
  // With two digits for the year, 26/12/25 may as well start with it.
  const yearFirst = third < 100 && first >= 20 ? isoDay(2000 + first, second, third) : null
  const [only = null, another] = new Set([readings.mdy, readings.dmy, yearFirst].filter(Boolean))
  if (!another) return only
  if (order && readings[order]) return readings[order]
  warnings.add(
    yearFirst
      ? `The date ${written} is ambiguous, since either end could be the year. Write the year in full.`
      : `The date ${written} is ambiguous, since either number could be the month. ` +
          'Write the month as a word, or set CIPHER_DATE_ORDER to mdy or dmy.',
  )
  return null
}

function writtenDate(written: string, today: string | null): string | null {
  const words = written
    .replace(/^(\d\d)\d{4}Z/i, '$1 ')
    .replace(rangeStart, '')
    .replace(/(?<=\d) ?(st|nd|rd|th|er)|\b(the|day|of)\b/gi, ' ')
    .match(/\d+|\p{L}+/gu)
  const name = words?.find((word) => /\D/.test(word))
  const numbers = words?.filter((word) => word !== name) ?? []
  const [dayOfMonth, givenYear] = numbers[0]?.length === 4 ? numbers.toReversed() : numbers
  const monthNumber = monthNamed(name?.toLowerCase() ?? '')
  if (givenYear) return isoDay(Number(givenYear.padStart(4, '20')), monthNumber, Number(dayOfMonth))
  return today ? nearestDay(today, monthNumber, Number(dayOfMonth)) : null
}

/** "30 December" in a briefing of 2 January 2027 is in 2026. */
function nearestDay(today: string, monthNumber: number, dayOfMonth: number): string | null {
  const distance = (date: string): number => Math.abs(Date.parse(date) - Date.parse(today))
  const days = [-1, 0, 1].flatMap((years) => isoDay(Number(today.slice(0, 4)) + years, monthNumber, dayOfMonth) ?? [])
  return days.toSorted((a, b) => distance(a) - distance(b))[0] ?? null
}

function monthNamed(name: string): number {
  return frenchMonths.indexOf(name) + 1 || monthPrefixes.indexOf(name.slice(0, 3)) + 1
}

function isoDay(fullYear: number, monthNumber: number, dayOfMonth: number): string | null {
  const date = new Date(Date.UTC(fullYear, monthNumber - 1, dayOfMonth))
  const exists = date.getUTCMonth() === monthNumber - 1 && date.getUTCDate() === dayOfMonth
  return exists ? date.toISOString().slice(0, 10) : null
}
