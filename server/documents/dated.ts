import { plainText } from '../../client/shared/briefing.ts'
import { beforeRange, datePattern } from './dates.ts'
import type { Run } from './document.ts'
import { sliceRuns, trimRuns } from './runs.ts'

/** A date as it was typed, and the words that it stood beside. */
interface Dated {
  date: string
  rest: Run[]
}

export const dateLabel = `(?:(?:(?:report|briefing|brief|issue|publication|release|event|incident|article|story) )?dated?(?: (?:of (?:issue|report|publication|incident)|issued|published|reported))?|published|posted|(?:first )?(?:reported|seen|observed)|disclosed|sent|issued|released|(?:last )?updated|as of)(?: on)?`

const labelled = String.raw`(?:${dateLabel}\s*[:–—-]?\s*)?(${datePattern})`
const separator = String.raw`(?:\s?[|•·—–:\t\n]|\s-|\s/)`
const anyDate = new RegExp(datePattern, 'iu')
const alone = new RegExp(String.raw`^[^\p{L}\p{N}]{0,4}${labelled}[^\p{L}\p{N}]{0,3}$`, 'iu')
const before = new RegExp(
  String.raw`^(?:[(\[]${labelled}[)\]]${separator}?|${labelled}\s*(?:${separator}|-\s))\s*`,
  'iu',
)
const after = new RegExp(
  String.raw`(?:${separator}?\s*[(\[]${labelled}[)\]]|(?:${separator}|,)\s*${labelled})[.:]?$`,
  'iu',
)
const afterSource = new RegExp(String.raw`(?:,|${separator})\s*${labelled}\)$`, 'iu')
const looseBefore = new RegExp(String.raw`^${labelled}[.,]?\s+`, 'iu')
const looseAfter = new RegExp(String.raw`\s${labelled}$`, 'iu')
const leadsToDate = /\b(by|on|of|in|from|until|till|since|before|after|for|to|through|due|ends?|starts?|begins?)$/i

const inByline = new RegExp(
  String.raw`(?:^|[|•·,(\t–—]|\s[-/\s]|(?:\bpublished|\bposted|^(?:\w+ed )?by [^.]{1,40}) on)\s*${labelled}(?=\.?$|\s*[|•·,)\t–—]| [-/ ]| by )`,
  'iu',
)

const dateline = new RegExp(
  String.raw`^(?:\p{L}[\p{L} ]{1,24}, )?(${datePattern}) \([^)]{1,30}\) ?[–—:-]|^[(\[][^,)\]]{1,30}, (${datePattern})[)\]] |^(${datePattern})\. |[.!?”"] [(\[]${labelled}[)\]]\.?$`,
  'iu',
)

function dateIn(match: RegExpExecArray): string {
  return match.slice(1).find(Boolean) ?? ''
}

/** The date on a line that holds nothing else, such as "Published: 14 December 2026". */
export function dateAlone(text: string): string | null {
  const match = text.length < 90 && /\d/.test(text) ? alone.exec(text) : null
  return match && dateIn(match)
}

/** A date among a byline's fields, as in "The Ledger, 14 December 2026 | 4 min read". */
export function dateInByline(text: string): string | null {
  const match = text.length < 400 ? inByline.exec(text) : null
  return match && dateIn(match)
}

/** A date that is no part of a paragraph's sentences: "14 December 2026 (Wire) – …", or in brackets at either end. */
export function dateOutsideSentences(text: string): string | null {
  const match = /\d/.test(text.slice(0, 50)) || /[)\]]\.?$/.test(text.slice(-2)) ? dateline.exec(text) : null
  return match && dateIn(match)
}

/** A date that opens some text, and is set off from it. */
export function dateBefore(runs: Run[]): Dated | null {
  const text = plainText(runs)
  const match = /^.{0,50}\d/.test(text) ? before.exec(text.slice(0, 300)) : null
  return match && { date: dateIn(match), rest: sliceRuns(runs, match[0].length) }
}

/** A date at either end of a title. One that is part of its sentence, as in "Patch by 14 December", is left in it. */
export function dateBeside(runs: Run[]): Dated | null {
  const text = plainText(runs)
  if (text.length > 300 || !/\d/.test(text) || !anyDate.test(text) || dateAlone(text)) return null
  const ending = after.exec(text)
  if (ending && closesRange(text.slice(0, text.lastIndexOf(dateIn(ending))))) return null
  if (ending) return { date: dateIn(ending), rest: trimRuns(sliceRuns(runs, 0, ending.index)) }
  return dateBefore(runs) ?? dateAfterSource(runs, text) ?? looseDate(runs, text)
}

/** "Review, 20 January – " leads to the end of a range, but "Patch by 9 March – " to the date of the story. */
function closesRange(before: string): boolean {
  const words = beforeRange(before)
  return words !== before && !/\b(by|on|until|before|after|since|due) $/i.test(words)
}

/** "(The Ledger, 14 December 2026)" keeps its source. */
function dateAfterSource(runs: Run[], text: string): Dated | null {
  const match = afterSource.exec(text)
  return (
    match && { date: dateIn(match), rest: [...sliceRuns(runs, 0, match.index), ...sliceRuns(runs, text.length - 1)] }
  )
}

/** With only a space between them, it takes a change of format or an ISO date to part a date from a title. */
function looseDate(runs: Run[], text: string): Dated | null {
  const opening = looseBefore.exec(text)
  const match = opening ?? looseAfter.exec(text)
  if (!match) return null
  const rest = trimRuns(opening ? sliceRuns(runs, match[0].length) : sliceRuns(runs, 0, match.index))
  const [inDate] = sliceRuns(runs, match.index + 1)
  const differs = (['bold', 'italic', 'size', 'color'] as const).some((key) => inDate?.[key] !== rest[0]?.[key])
  const isApart = differs || /^\d{4}-/.test(dateIn(match)) || /\s\s$/.test(text.slice(0, match.index + 1))
  return isApart && !leadsToDate.test(plainText(rest)) ? { date: dateIn(match), rest } : null
}
