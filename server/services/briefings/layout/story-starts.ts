import { plainText } from '../../../../client/shared/briefing.ts'
import { compareDepths } from '../../../documents/blocks.ts'
import { dateAlone, dateBefore, dateBeside } from '../../../documents/dated.ts'
import type { Run } from '../../../documents/document.ts'
import { isSourceLine } from '../../../documents/labels.ts'
import {
  asBodyText,
  type DataTable,
  endsSentence,
  isBulleted,
  isLine,
  type Line,
  type Piece,
  plainLine,
  withRuns,
} from '../../../documents/lines.ts'
import { isDefanged } from '../../../documents/links.ts'
import { allWords, isBold, sliceRuns, splitLeadIn, wordCount } from '../../../documents/runs.ts'
import { cellRuns } from '../../../documents/tables.ts'
import { isOnlyMarking } from '../../../documents/tlp.ts'
import { isStoryField, isStoryLabel, isTitleLabel } from './vocabulary.ts'

export interface Story {
  title: Run[] | null
  marker: string
  pieces: Piece[]
}

/** The stories that a piece starts, if it starts any. */
export type Starts = (piece: Piece, at: number) => Story[] | null

const longestTitle = 160
const longestName = 4

export function couldBeTitle(piece: Piece | undefined): piece is Line {
  if (!isLine(piece) || piece.role === 'caption' || piece.role === 'code') return false
  return !isStoryLabel(piece.text) && !isSourceLine(piece.text) && !dateAlone(piece.text) && !isOnlyMarking(piece.text)
}

/** Whether words are long enough for a headline, and are neither a sentence nor a label. */
export function readsAsHeadline(text: string): boolean {
  if (text.length > longestTitle || endsSentence(text) || /[:!”"]$|\n|\p{Ll}{2}[.!?]\s/u.test(text)) return false
  return wordCount(text) >= 5 && wordCount(text) <= 18 && !isStoryField(text) && !isDefanged(text)
}

export function titled(title: Run[], line: Line, rest: Run[] = []): Story[] {
  return [{ title, marker: line.marker, pieces: rest.length > 0 ? [asBodyText(line, rest)] : [] }]
}

/** "Title: …", above a story's other fields. */
export function byTitleField(line: Piece): Story[] | null {
  const [field, label = ''] = (isLine(line) && /^(\p{L}+(?: #?\d+)?):\s+/u.exec(line.text)) || []
  if (!field || !isLine(line) || !isTitleLabel(label)) return null
  const [title = ''] = line.text.split('\n')
  return titled(sliceRuns(line.runs, field.length, title.length), line, sliceRuns(line.runs, title.length + 1))
}

/** A whole sentence in bold, where nothing is set as a heading. */
export function byBoldSentence(line: Piece): Story[] | null {
  return couldBeTitle(line) && isBold(line.runs) && line.text.length <= longestTitle ? titled(line.runs, line) : null
}

export function byLeadIn(line: Piece): Story[] | null {
  if (!isLine(line) || line.list?.level) return null
  const dated = dateBefore(line.runs)
  const split = splitLeadIn(dated?.rest ?? line.runs)
  const lead = plainText(split?.lead ?? [])
  if (!split || isStoryLabel(lead) || isOnlyMarking(lead) || dateAlone(lead)) return null
  const date = dated ? sliceRuns(line.runs, 0, line.text.length - plainText(dated.rest).length) : []
  return titled([...date, ...split.lead], line, split.rest)
}

/** A lead-in that is a link, underlined or in italics, where another would be bold. */
export function byMarkedOpening(line: Piece): Story[] | null {
  if (!isLine(line)) return null
  const marked = line.runs.map((run) => ({ ...run, bold: !!run.href || run.underline || run.italic }))
  const [story] = byLeadIn(withRuns(line, marked)) ?? []
  const [opening] = story?.pieces ?? []
  if (!story?.title || !isLine(opening)) return null
  return titled(story.title, line, sliceRuns(line.runs, line.text.length - opening.text.length))
}

/** With no formatting at all, a headline is a line without a full stop that has a story below it. */
export function byShortLine(pieces: Piece[]): Starts {
  const isShort = (piece: Piece | undefined, above: Piece | undefined): piece is Line =>
    couldBeTitle(piece) &&
    !isByline(piece, above) &&
    piece.text.length <= longestTitle &&
    !endsSentence(piece.text) &&
    !/:$|\n|[.!?]\s+\p{Lu}.*[.!?]/u.test(piece.text) &&
    !(/\p{Ll}{2}[.!?][”"’)]?\s/u.test(piece.text) && hasSource(piece))
  return (line, at) => {
    const next = pieces[at + 1]
    if (!isShort(line, pieces[at - 1]) || !isLine(next) || (line.list && next.list)) return null
    const isLinkBelow = allWords(line.runs, ({ href }) => !!href) && wordCount(line.text) < 4
    return isLinkBelow || (isShort(next, line) && !next.list) ? null : titled(line.runs, line)
  }
}

/** A row of brief fields, or a name that is dated, in italics or behind "By", under a longer line that is no sentence. */
function isByline({ runs, text, after }: Line, above: Piece | undefined): boolean {
  if (after === 'gap' || !couldBeTitle(above) || endsSentence(above.text)) return false
  if (isBulleted(above) || hasSource(above)) return false
  const fields = text.split(/ [|•·] /)
  if (fields.length > 1 && fields.every((field) => wordCount(field) <= longestName)) return true
  const name =
    dateBeside(runs)?.rest ?? (/^by /i.test(text) || allWords(runs, ({ italic }) => italic) ? runs : undefined)
  return name !== undefined && wordCount(plainText(name)) < Math.min(wordCount(above.text), longestName + 1)
}

function hasSource({ runs, text }: Line): boolean {
  return /\shttps?:\S+$/.test(text) || (!runs[0]?.href && runs.some(({ href }) => href))
}

export function byListItem(pieces: Piece[]): Starts {
  const first = pieces.find((piece) => isLine(piece) && piece.list)
  return (line) => {
    if (!isLine(line) || !isLine(first) || line.list?.ordered !== first.list?.ordered) return null
    return compareDepths(line, first) > 0 ? null : splitSentence(line)
  }
}

export function byParagraph(line: Piece): Story[] | null {
  return couldBeTitle(line) && !line.list ? splitSentence(line) : null
}

/** The title is what comes before a dash or a colon, or else the first sentence. */
function splitSentence(line: Line): Story[] {
  const start = line.text.length - plainText(dateBefore(line.runs)?.rest ?? line.runs).length
  const cut = /\n|:\s|\s[–—-]\s|(?<=\p{Ll}{2}|[\d)])\.\s+(?=\p{Lu})|\.$/u.exec(line.text.slice(start))
  const rest = cut ? sliceRuns(line.runs, start + cut.index + cut[0].length) : []
  return titled(sliceRuns(line.runs, 0, cut ? start + cut.index : undefined), line, rest)
}

export function byTableRow(table: Piece): Story[] | null {
  return table.type === 'table' && !table.isTiles && table.rows.length > 0
    ? table.rows.map((cells) => rowStory(cells, table))
    : null
}

function rowStory(cells: Piece[][], { header }: DataTable): Story {
  const lines = cells.map((cell) => withRuns(plainLine(''), cellRuns(cell)))
  const named = header?.findIndex((cell) => /headline|title|story/i.test(plainText(cellRuns(cell)))) ?? -1
  const title = lines[named] ?? titleAmong(lines.filter(({ text }) => /\p{L}/u.test(text) && !dateAlone(text)))
  const counter = lines.slice(0, 1).find(({ text }) => /^#?\d{1,2}\.?$/.test(text))
  const rest = lines.filter((line) => line !== title && line !== counter && line.text)
  const dates = rest.filter(({ text }) => dateAlone(text))
  // One cell may hold both the headline and its story.
  const [story] = (title && (byLeadIn(title) ?? (title.text.includes('\n') ? splitLine(title) : null))) ?? []
  return {
    title: story?.title ?? (title?.text ? title.runs : null),
    marker: counter?.text ?? '',
    pieces: [
      ...dates,
      ...(story?.pieces ?? []),
      ...rest.filter((line) => !dates.includes(line)),
      ...cells.flat().filter(({ type }) => type === 'picture'),
    ],
  }
}

/** The first cell, unless that is only a rating or a topic before a headline and its story. */
function titleAmong([first, second, third]: Line[]): Line | undefined {
  const isTag = first && second && third && wordCount(first.text) === 1
  return isTag && wordCount(second.text) > 2 && !endsSentence(second.text) ? second : first
}

function splitLine(line: Line): Story[] {
  const end = line.text.indexOf('\n')
  return titled(sliceRuns(line.runs, 0, end), line, sliceRuns(line.runs, end + 1))
}
