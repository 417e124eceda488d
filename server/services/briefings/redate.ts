import { type Block, type Briefing, plainText, type Section, type Span } from '../../../client/shared/briefing.ts'
import type { DateOrder } from '../../config.ts'
import { datePattern, endsRange, meansDay } from '../../documents/dates.ts'
import { endsSentence } from '../../documents/lines.ts'
import { sliceRuns } from '../../documents/runs.ts'
import { viewOf } from './layout/view.ts'

/** Days as YYYY-MM-DD. Unless both are known, no text changes. */
interface DateChange {
  from: string | null
  to: string | null
  order: DateOrder | null
}

/** In a `label`, such as a title or a page header, the date is the document's own. In the `body` it must say so. */
type Place = 'label' | 'body'
type Text = Pick<Briefing, 'title' | 'sections'>

interface Replacement {
  start: number
  end: number
  text: string
}

const anyDate = new RegExp(datePattern, 'giu')
const ofThisBriefing = /\b((brief(ing)?|bulletin|edition|digest) (for|of|dated)|today is|today,)\s$/i
const ofAnotherDay = /\b(next|previous|due|until|since|by|expires?|deadline|from|supersedes)\b[^|•·\t]{0,12}$/i
const clockTime = /(?:T|,? +(?:at +|[-–|] +)?)\d{1,2}:\d\d.*/
const french = /janvier|février|mars\b|avril|mai\b|juin|juillet|août|(?:septem|octo|novem|décem)bre/i

/** The briefing under another date. The dates of its stories, and those in their text, stay. */
export function redate(briefing: Briefing, date: string, order: DateOrder | null): Briefing {
  if (date === briefing.date) return briefing
  const text = redateDocument(briefing, { from: briefing.date, to: date, order })
  return { ...briefing, ...text, ...viewOf(text.sections), date }
}

/** Replaces the date in the title, the opening lines, the sections' headings and the page header and footer. */
export function redateDocument({ title, sections }: Text, change: DateChange): Text {
  const redateSection = (section: Section, at: number): Section => {
    const heading = section.title && redateSpans(section.title, 'label', change)
    if (section.kind !== 'text') return { ...section, title: heading }
    const hasLabels = section.title === null && (at === 0 || section.isSmallPrint)
    const groups = section.groups.map((group, index) => ({
      ...group,
      blocks: group.blocks.map((block) => redateBlock(block, hasLabels && index === 0 ? 'label' : 'body', change)),
    }))
    return { ...section, title: heading, groups }
  }
  return { title: title && redateText(title, change), sections: sections.map(redateSection) }
}

/** "Briefing for Thursday, 10 December 2026" becomes "Briefing for Friday, 11 December 2026". */
export function redateText(label: string, change: DateChange): string {
  return plainText(redateSpans([{ text: label }], 'label', change))
}

function redateBlock(block: Block, place: Place, change: DateChange): Block {
  const inLine = (spans: Span[]): Span[] => redateSpans(spans, endsSentence(plainText(spans)) ? 'body' : place, change)
  if (block.type === 'picture' || block.type === 'list') return block
  if (block.type !== 'table') return { ...block, spans: inLine(block.spans) }
  // A longer table under a header is data, such as indicators with the day on which each was seen.
  const isTitleBlock = block.header === null || block.rows.length <= 1
  return isTitleBlock ? { ...block, rows: block.rows.map((cells) => cells.map(inLine)) } : block
}

/** New words take the format of the first that they replace. */
function redateSpans(spans: Span[], place: Place, change: DateChange): Span[] {
  return replacementsIn(plainText(spans), place, change).reduceRight(
    (done, { start, end, text }) => [
      ...sliceRuns(done, 0, start),
      { ...sliceRuns(done, start, end)[0], text },
      ...sliceRuns(done, end),
    ],
    spans,
  )
}

function replacementsIn(text: string, place: Place, { from, to, order }: DateChange): Replacement[] {
  if (!from || !to || from === to) return []
  const dates = [...text.matchAll(anyDate)].map(({ 0: typed, index }) => ({
    typed,
    start: index,
    end: index + typed.length,
  }))
  const isOwn = (before: string): boolean =>
    place === 'label' ? !ofAnotherDay.test(before) : ofThisBriefing.test(before)
  const own = dates
    .filter(({ typed, start }) => meansDay(typed, from, order) && !endsRange(typed) && isOwn(text.slice(0, start)))
    .map(({ typed, start, end }) => ({ start, end, text: inStyleOf(typed, from, to) }))
  if (place === 'body') return own

  // A weekday may stand apart from its date, as in "Thursday Briefing". Patch Tuesday is a name.
  const weekdays = [...text.matchAll(new RegExp(`(?<!patch )\\b${weekdayOf(from, 'long')}\\b`, 'gi'))]
    .map(({ 0: typed, index }) => ({
      start: index,
      end: index + typed.length,
      text: inCaseOf(typed, weekdayOf(to, 'long')),
    }))
    .filter(
      ({ start }) => isOwn(text.slice(0, start)) && !dates.some((date) => date.start <= start && start < date.end),
    )
  return [...own, ...weekdays].sort((a, b) => a.start - b.start)
}

/** Keeps the weekday, the order of day and month, and any time. Numbers alone become ISO, which cannot be misread. */
function inStyleOf(typed: string, from: string, to: string): string {
  const [time = ''] = clockTime.exec(typed) ?? []
  const date = typed.replace(clockTime, '')
  const isFrench = french.test(date)
  const language = isFrench ? 'fr' : 'en-US'
  const hasWeekday = new RegExp(`\\b${weekdayOf(from, 'short', language).slice(0, 3)}`, 'i').test(date)
  const month = new Date(from).toLocaleDateString('en-US', { month: 'short', timeZone: 'UTC' })
  const monthAt = date.search(new RegExp(month, 'i'))

  const locale = isFrench ? 'fr' : monthAt < date.search(/\d/) ? 'en-US' : 'en-GB'
  const day =
    isFrench || monthAt >= 0 ? new Date(to).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }) : to
  const weekday = hasWeekday ? `${weekdayOf(to, 'long', language)}${isFrench ? '' : ','} ` : ''
  return inCaseOf(date, weekday + day) + time
}

function weekdayOf(day: string, weekday: 'long' | 'short', language = 'en-US'): string {
  return new Date(day).toLocaleDateString(language, { weekday, timeZone: 'UTC' })
}

function inCaseOf(typed: string, text: string): string {
  return /\p{Ll}/u.test(typed) ? text : text.toUpperCase()
}
