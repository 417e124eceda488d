import { plainText } from '../../../../client/shared/briefing.ts'
import { dateAlone, dateBeside, dateLabel } from './dated.ts'
import { datePattern, readDate } from './dates.ts'
import { compareRanks, endsSentence, isHeading, rankOf } from './headings.ts'
import { isLine, type Line, type Piece, withRuns } from './lines.ts'
import { sliceRuns, trimRuns, wordCount } from './runs.ts'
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
const briefingFor = /\b(brief(ing)?|edition|issue|report|digest|update|summary) (for|of)\s$/i
const mastheadLength = 12

/** `elsewhere` is the text that may give the date when the opening does not: page margins and section headings. */
export function mastheadOf(opening: Piece[], elsewhere: string[], setting: Setting): Masthead {
  const top = opening.slice(0, mastheadLength)
  const titleLine = findTitle(top, setting)
  const date = findDate([textsOf(top), elsewhere], setting)
  const isTheDate = (typed: string | null | undefined): boolean =>
    !!typed && !!date && readDate(typed, setting) === date

  const dated = titleLine && dateBeside(titleLine.runs)
  const title = dated && isTheDate(dated.date) ? dated.rest : titleLine?.runs
  const rest = opening.flatMap((piece, at): Piece[] => {
    if (!isLine(piece) || at >= mastheadLength) return [piece]
    if (piece === titleLine) return piece.runs.some(({ href }) => href) ? [piece] : []
    const words = withoutFields(piece, (field) => isOnlyMarking(field) || isTheDate(dateAlone(field)))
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
  const lines = top.filter(isLine).filter(({ text }) => !dateAlone(text) && !isOnlyMarking(text) && text.length <= 160)
  const styled = lines.find(({ role }) => role === 'title')
  const opening = lines.slice(0, 3).filter((line) => !line.list && !line.text.endsWith(':'))
  const [first] = opening
  const [highest] = opening
    .filter((line) => isHeading(line, body) && (line === first || !line.outline || line.outline === 1))
    .sort((a, b) => compareRanks(rankOf(b, body), rankOf(a, body)))
  const isPlainTitle = first && top.find(isLine) === first && !endsSentence(first.text) && wordCount(first.text) <= 12
  return styled ?? highest ?? (isPlainTitle ? first : undefined)
}

/** A labelled date comes first, then one on a line of its own or in a title. The opening outranks the margins. */
function findDate(places: string[][], setting: Setting): string | null {
  const candidates = places.flatMap((texts, place) =>
    texts.flatMap((text) =>
      [...text.slice(0, 400).matchAll(anyDate)].flatMap(({ 0: typed, index }) => {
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
  const warned = setting.warnings.size
  for (const { typed } of candidates.sort((a, b) => a.order - b.order)) {
    const warnings = new Set<string>()
    const date = readDate(typed, { ...setting, warnings })
    if (date) return date
    for (const warning of warnings) setting.warnings.add(warning)
  }
  if (setting.warnings.size === warned)
    setting.warnings.add('No date was found for the briefing: write it, with the year, under the title.')
  return null
}
