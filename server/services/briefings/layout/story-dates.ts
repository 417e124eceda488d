import { plainText } from '../../../../client/shared/briefing.ts'
import { day } from '../../../../client/shared/durations.ts'
import type { DateOrder } from '../../../config.ts'
import { dateAlone, dateBefore, dateBeside, dateInByline, dateOutsideSentences } from '../../../documents/dated.ts'
import { readDate } from '../../../documents/dates.ts'
import { isSourceLine } from '../../../documents/labels.ts'
import { isLine, type Line, type Piece, withRuns } from '../../../documents/lines.ts'
import { sliceRuns, trimRuns, wordCount } from '../../../documents/runs.ts'
import { textsOf } from '../../../documents/tables.ts'

/** A date as it was typed, and the story without it, where it can be taken out cleanly. */
interface DatedStory {
  date: string
  pieces: Piece[]
}

const longestByline = 14
const dateField = /^(date|published):/i
const factLines = 3
const recentMilliseconds = 14 * day
const dayAndMonth = /(?<=^(?:Date: |[([])?| [([]| [–—|-] )\d\d?\/\d\d?(?=[)\]]?(?:$|:| [–—|-] ))/

/** A date line, a byline or a table of facts under the title, a dateline that opens the story, or a closing source. */
export function dateInStory(pieces: Piece[]): DatedStory | null {
  const first = Math.max(pieces.findIndex(isLine), 0)
  const labelled = pieces.findIndex((piece) => isLine(piece) && dateField.test(piece.text))
  const beforeSources = pieces.findLastIndex((piece) => !isLine(piece) || !isSourceLine(piece.text))
  const places = [...new Set([first, first + 1, first + 2, labelled, beforeSources, pieces.length - 1])]
  for (const at of places) {
    const line = pieces[at]
    if (!isLine(line)) continue
    const alone = dateAlone(line.text)
    if (alone) return { date: alone, pieces: pieces.toSpliced(at, 1) }
    const dated =
      at === first &&
      !isTimeline(line, pieces[at + 1]) &&
      (dateBefore(line.runs) ?? dateInItalics(line) ?? dateBesideByline(line))
    if (dated) return { date: dated.date, pieces: pieces.with(at, withRuns(line, dated.rest)) }
  }

  const facts = textsOf(pieces.slice(0, factLines).filter(({ type }) => type === 'table'))
  const opening = pieces[first]
  const isUnderLabel = isLine(opening) && isByline(opening.text, true)
  const bylines = places.flatMap((at) => {
    const line = pieces[at]
    return isLine(line)
      ? line.text.split('\n').filter((text) => isByline(text, at === first || (at === first + 1 && isUnderLabel)))
      : []
  })
  const ends = [
    ...new Set([opening, pieces.find((piece) => isLine(piece) && !isSourceLine(piece.text)), pieces.at(-1)]),
  ].filter(isLine)
  const date = [
    ...facts.filter((fact) => fact.includes(': ')).map(dateAlone),
    ...bylines.map(dateInByline),
    ...ends.map(({ text }) => dateOutsideSentences(text)),
  ].find(Boolean)
  return date ? { date, pieces } : null
}

/** Gives its year to a date such as "(12/13)". Only a recent day is one: "24/7" and "9/10" mostly are not. */
export function withYear(line: Line, today: string | null): Line {
  const match = today && dayAndMonth.exec(line.text)
  if (!match) return line
  const year = Number(today.slice(0, 4))
  const isRecent = (typed: string, order: DateOrder): boolean => {
    const date = readDate(typed, { order, today, warnings: new Set() }) ?? ''
    return date <= today && Date.parse(today) - Date.parse(date) <= recentMilliseconds
  }
  const ending = [`/${year}`, `/${year - 1}`].find((ending) =>
    (['mdy', 'dmy'] as const).some((order) => isRecent(match[0] + ending, order)),
  )
  if (!ending) return line
  const end = match.index + match[0].length
  const added = sliceRuns(line.runs, end - 1, end).map((run) => ({ ...run, text: ending }))
  return withRuns(line, [...sliceRuns(line.runs, 0, end), ...added, ...sliceRuns(line.runs, end)])
}

function isTimeline({ list }: Line, next: Piece | undefined): boolean {
  return list !== null && isLine(next) && dateBefore(next.runs) !== null
}

function isByline(text: string, isFirst: boolean): boolean {
  const longestField = Math.max(...text.split(' | ').map(wordCount))
  return longestField <= longestByline && (isSourceLine(text) || (isFirst && !/[.!?]$/.test(text)))
}

function dateBesideByline({ text, runs }: Line): ReturnType<typeof dateBeside> {
  return isByline(text, true) ? dateBeside(runs) : null
}

function dateInItalics({ runs }: Line): ReturnType<typeof dateBeside> {
  const upright = runs.findIndex(({ italic }) => !italic)
  const opening = plainText(runs.slice(0, Math.max(upright, 0)))
  const date = dateAlone(opening)
  return date ? { date, rest: trimRuns(sliceRuns(runs, opening.length)) } : null
}
