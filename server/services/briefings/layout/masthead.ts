import { plainText } from '../../../../client/shared/briefing.ts'
import type { DateOrder } from '../../../config.ts'
import { dateAlone, dateBeside, dateLabel } from './dated.ts'
import { datePattern, meansDay, readDate } from './dates.ts'
import { compareRanks, endsSentence, isHeading, rankOf } from './headings.ts'
import { isLine, type Line, type Piece, withRuns } from './lines.ts'
import { matchesIn } from './matches.ts'
import { sliceRuns, splitLeadIn, trimRuns, wordCount } from './runs.ts'
import type { Setting } from './setting.ts'
import { isOnlyMarking } from './tlp.ts'

export interface Masthead {
  title: string | null
  date: string | null
  /** The opening, less the title, date and marking that the mail shows in its own way. */
  rest: Piece[]
}

const anyDate = new RegExp(datePattern, 'giu')
const labelBefore = new RegExp(String.raw`(?:^|[\t|•·]|\s\s)\s*${dateLabel}\s*:?\s*$`, 'iu')
const otherDay =
  /\b(next|previous|last|due|until|since|expires?|review|deadline|from|supersedes|cut-?off|template|revised)\b[^|•·\t]{0,25}$/i
const briefingFor =
  /\b((brief(ing)?|edition|issue|report|digest|update|summary|news) (for|of)|today is|it(['’]| i)s)\s$/i
const mastheadLength = 12

/** `elsewhere` is the text that may give the date when the opening does not: page margins and section headings. */
export function mastheadOf(opening: Piece[], elsewhere: string[], setting: Setting): Masthead {
  const top = opening.slice(0, mastheadLength)
  const titleLine = findTitle(top, setting)
  const date = findDate([textsOf(top), elsewhere], setting)
  const isTheDate = (typed: string | null): boolean => meansDay(typed, date, setting.order)

  const isSaidElsewhere = (field: string): boolean => isOnlyMarking(field) || isTheDate(dateAlone(field))

  const dated = titleLine && dateBeside(titleLine.runs)
  const title = dated && isTheDate(dated.date) ? dated.rest : titleLine?.runs
  const rest = opening.flatMap((piece, at): Piece[] => {
    if (piece.type === 'picture' || at >= mastheadLength) return [piece]
    if (piece.type === 'table') {
      const isSaid = (cells: string[]): boolean => cells.every(isSaidElsewhere) || isSaidElsewhere(cells.join(' '))
      const rows = piece.rows.filter((cells) => !isSaid(cells.map(plainText)))
      return rows.length > 0 ? [{ ...piece, rows }] : []
    }
    const next = opening[at + 1]
    const labelsNext =
      isLine(next) && isSaidElsewhere(`${piece.text} ${next.text}`) && /^[\p{L} ]+:?$/u.test(piece.text)
    if (piece === titleLine || labelsNext) return []
    const words = withoutFields(piece, isSaidElsewhere)
    return words.text ? [words] : []
  })
  return { title: title ? plainText(title).replace(/\s+/g, ' ') : null, date, rest }
}

/** Takes fields off either end of a line such as "14 December 2026 | Issue 212 | TLP:CLEAR". */
export function withoutFields(line: Line, isDropped: (field: string) => boolean): Line {
  if (isDropped(line.text)) return withRuns(line, [])
  const fields = [...line.text.matchAll(/[^|•·\t\n]+/g)].filter(([field]) => field.trim() && !isDropped(field.trim()))
  const [first, last] = [fields[0], fields.at(-1)]
  return withRuns(line, first && last ? trimRuns(sliceRuns(line.runs, first.index, last.index + last[0].length)) : [])
}

/** Each line, and each table cell after the cells that may be its label. */
export function textsOf(pieces: Piece[]): string[] {
  return pieces.flatMap((piece) => {
    if (piece.type !== 'table') return [isLine(piece) ? piece.text : piece.alt]
    const rows = [piece.header ?? [], ...piece.rows].map((cells) => cells.map(plainText))
    return rows.flatMap((cells, at) =>
      cells.flatMap((cell, column) => {
        const label =
          piece.header && at > 0 && cells.length > 2 ? rows[0]?.[column] : (cells[column - 1] ?? rows[0]?.[column])
        const above = at === 1 && piece.header ? [`${rows[0]?.[column]}: ${cell}`] : []
        return label && label !== cell && wordCount(label) <= 4
          ? [`${label.replace(/:$/, '')}: ${cell}`, ...above]
          : [cell]
      }),
    )
  })
}

function findTitle(top: Piece[], { body }: Setting): Line | undefined {
  const lines = top
    .filter(isLine)
    .filter(({ text }) => !dateAlone(text) && !isOnlyMarking(text) && text.length <= 160)
    // The title is plain text in the mail, so a link or a note in it would be lost.
    .filter(({ runs }) => !runs.some(({ href, isNoteMark }) => href || isNoteMark))
  const styled = lines.find(({ role }) => role === 'title')
  const opening = lines.slice(0, 3).filter((line) => !line.list && !line.text.endsWith(':') && !splitLeadIn(line.runs))
  const [first] = opening
  const [highest] = opening
    .filter((line) => isHeading(line, body) && (line === first || !line.outline || line.outline === 1))
    .sort((a, b) => compareRanks(rankOf(b, body), rankOf(a, body)))
  const isPlainTitle =
    first &&
    top.find(isLine) === first &&
    /brief|bulletin|digest|daily|report|threat/i.test(first.text) &&
    !endsSentence(first.text)
  return styled ?? highest ?? (isPlainTitle ? first : undefined)
}

/** A labelled date comes first, then one on a line of its own or in a title. The opening outranks the margins. */
function findDate(places: string[][], setting: Setting): string | null {
  const candidates = places.flatMap((texts, place) =>
    texts.flatMap((text) =>
      matchesIn(text.slice(0, 400), anyDate).flatMap(({ 0: typed, index }) => {
        const before = text.slice(0, index)
        if (otherDay.test(before) && !labelBefore.test(before)) return []
        const isProse = endsSentence(text) || wordCount(text) > 24
        const startsRange = /^\s?([–—-]|to|through)\s?(\d|\p{L}+\.? \d)/u.test(text.slice(index + typed.length))
        if (isProse && !dateAlone(text) && !labelBefore.test(before)) {
          return briefingFor.test(before) ? [{ typed, order: 9 }] : []
        }
        const order = labelBefore.test(before) ? 0 : dateAlone(text) ? 1 : startsRange ? 3 : 2
        return [{ typed, order: order + place * 4 }]
      }),
    ),
  )
  const read = (typed: string, order: DateOrder | null): string | null =>
    readDate(typed, { order, today: null, warnings: new Set() })
  const [best, ...others] = candidates
    .sort((a, b) => a.order - b.order)
    .map(({ typed }) => typed)
    .filter((typed) => read(typed, 'mdy'))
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
