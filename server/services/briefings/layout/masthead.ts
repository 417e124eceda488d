import { plainText } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import { dateAlone, dateBeside, dateLabel } from '../../../documents/dated.ts'
import { beforeRange, datePattern, endsRange, meansDay, readDate } from '../../../documents/dates.ts'
import {
  endsSentence,
  isHeading,
  isLine,
  isProse,
  type Line,
  type Piece,
  withoutFields,
} from '../../../documents/lines.ts'
import { matchesIn } from '../../../documents/matches.ts'
import { coverLength } from '../../../documents/nesting.ts'
import type { Outline } from '../../../documents/outline.ts'
import { wordCount } from '../../../documents/runs.ts'
import { cellRuns, textsOf } from '../../../documents/tables.ts'
import { isOnlyMarking } from '../../../documents/tlp.ts'
import type { Setting } from './setting.ts'

interface Masthead {
  title: string | null
  date: string | null
  /** The opening, less the title, date and marking that the mail shows in its own way. */
  rest: Piece[]
}

const anyDate = new RegExp(datePattern, 'giu')
const labelBefore = new RegExp(String.raw`(?:^|[\t|•·]|\s\s)\s*${dateLabel}\s*:?\s*$`, 'iu')
const rangeEnd = new RegExp(String.raw`^\s?(?:[–—-]|to|through|thru|until|and)\s?${datePattern}`, 'iu')
const otherDay =
  /\b(next|previous|last(?! updated)|due|until|since|expires?|review (date|by|on)|deadline|from|supersedes|cut-?off|template|revised)\b[^|•·\t]{0,25}$/i
const briefingFor =
  /\b((brief(ing)?|edition|issue|report|digest|update|summary|news) (for|of)|today is|it(['’]| i)s)\s$/i

/** `elsewhere` is the text that may give the date when the opening does not: page margins and section headings. */
export function mastheadOf(outline: Outline, opening: Piece[], elsewhere: string[], setting: Setting): Masthead {
  const titleLine = findTitle(outline, opening)
  // A cover page or a notice may stand above the title.
  const titleAt = titleLine ? opening.indexOf(titleLine) : -1
  const [start, end] = titleAt < coverLength ? [0, coverLength] : [titleAt - 2, titleAt + coverLength / 2]
  const date = findDate([textsOf(titleBlockOf(opening.slice(start, end), titleLine)), elsewhere], setting)
  const isSaid = (field: string): boolean => isOnlyMarking(field) || isTheDate(field, { ...setting, today: date })

  const dated = titleLine && dateBeside(titleLine.runs)
  const title = dated && isSaid(dated.date) ? dated.rest : titleLine?.runs
  const rest = opening.flatMap((piece, at): Piece[] => {
    if (piece.type === 'picture' || at < start || at >= end) return [piece]
    if (piece.type === 'table') {
      const isRowSaid = (cells: string[]): boolean => cells.every(isSaid) || isSaid(cells.join(' '))
      const rows = piece.rows.filter((cells) => !isRowSaid(cells.map((cell) => plainText(cellRuns(cell)))))
      return rows.length > 0 || piece.rows.length === 0 ? [{ ...piece, rows }] : []
    }
    const next = opening[at + 1]
    const labelsNext = isLine(next) && /^[\p{L} ]{1,40}:?$/u.test(piece.text) && isSaid(`${piece.text} ${next.text}`)
    // The title is plain text in the mail, so one with a link or a note stays in the text too.
    const isTitle = piece === titleLine && !piece.runs.some(({ href, isNoteMark }) => href || isNoteMark)
    const words = isTitle || labelsNext ? null : withoutFields(piece, isSaid)
    return words?.text ? [words] : []
  })
  return {
    title: title ? plainText(title.filter(({ isNoteMark }) => !isNoteMark)).replace(/\s+/g, ' ') : null,
    date,
    rest,
  }
}

/** A report's first section, or a table of data, has dates of its own. */
function titleBlockOf(top: Piece[], title: Line | undefined): Piece[] {
  const startsSection = (line: Piece, at: number): boolean => {
    const next = top[at + 1]
    const headsText = isLine(next) ? isProse(next) || next.list !== null : next?.type === 'table'
    const isAboutDocument =
      isLine(line) && (line === title || /^(document|report|publication)\b|\d{4}/i.test(line.text))
    const isSubtitle = isLine(line) && !line.outline && top[at - 1] === title && next?.type === 'table'
    return at > (title ? top.indexOf(title) : -1) && isHeading(line) && headsText && !isAboutDocument && !isSubtitle
  }
  const end = top.findIndex(startsSection)
  return top
    .slice(0, end < 0 ? undefined : end)
    .filter((piece) => piece.type !== 'table' || !piece.header || piece.rows.length < 2 || piece.header.length < 3)
}

/** Whether words say the briefing's date and no more. A range says more. */
export function isTheDate(text: string, { today, order }: Setting): boolean {
  const typed = dateAlone(text)
  return typed !== null && !endsRange(typed) && meansDay(typed, today, order)
}

/** The outline's title, unless that heads a section. Without one, a first line that names a briefing will do. */
function findTitle({ title, pieces }: Outline, opening: Piece[]): Line | undefined {
  if (title && (opening.includes(title) || !pieces.includes(title))) return title
  const first = opening.filter(isLine).find(({ text }) => !dateAlone(text) && !isOnlyMarking(text))
  const isNamed =
    first && /brief|bulletin|digest|daily|report|threat|news/i.test(first.text) && first.text.length <= 160
  return isNamed && !endsSentence(first.text) && !first.list && !first.text.endsWith(':') ? first : undefined
}

/** A labelled date comes first, then one on a line of its own or in a title. The opening outranks the margins. */
function findDate(places: string[][], setting: Setting): string | null {
  const candidates = places.flatMap((texts, place) =>
    texts.flatMap((text) =>
      matchesIn(text.slice(0, 400), anyDate).flatMap(({ 0: typed, index }) => {
        const before = beforeRange(text.slice(0, index))
        const isLabelled = labelBefore.test(before)
        if (otherDay.test(endsRange(typed) ? before.replace(/from $/i, '') : before) && !isLabelled) return []
        const isSentence = endsSentence(text) || wordCount(text) > 24
        const startsRange = rangeEnd.test(text.slice(index + typed.length))
        if (isSentence && !dateAlone(text) && !isLabelled) {
          return briefingFor.test(before) ? [{ typed, order: 9 }] : []
        }
        const order = startsRange ? 3 : isLabelled ? 0 : dateAlone(text) ? 1 : 2
        return [{ typed, order: order + place * 4 }]
      }),
    ),
  )
  const read = (typed: string, order: DateOrder | null): string | null =>
    readDate(typed, { order, today: null, warnings: new Set() })
  const [best, ...others] = candidates
    .sort((a, b) => a.order - b.order)
    .map(({ typed }) => typed)
    .filter((typed) => read(typed, 'mdy') ?? read(typed, 'dmy'))
  if (!best) {
    setting.warnings.add('No date was found for the briefing: write it, with the year, under the title.')
    return null
  }
  // A date such as 03/04/2026 is settled where the same day is written out elsewhere.
  const readings = [read(best, setting.order ?? 'mdy'), read(best, setting.order ?? 'dmy')]
  return (
    others.map((typed) => read(typed, null)).find((day) => day && readings.includes(day)) ?? readDate(best, setting)
  )
}
