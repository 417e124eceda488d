import { InvalidArgumentError } from 'commander'

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

/** "a,b", and the flag may be repeated. */
export function commaSeparated(text: string, earlier: string[] = []): string[] {
  // Only spaces are trimmed: a line break is left for the value's own check to refuse.
  const items = text.split(',').map((item) => item.replace(/^ +| +$/g, ''))
  return [...earlier, ...items.filter(Boolean)]
}

export function calendarDay(text: string): string {
  const isReal = /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)
  if (!isReal) throw new InvalidArgumentError('It must be a date, as YYYY-MM-DD.')
  return text
}
