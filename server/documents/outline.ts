import type { Tlp } from '../../client/shared/briefing.ts'
import { withCodeJoined, withoutTypewriterFont } from './code.ts'
import { withoutContents } from './contents.ts'
import { type Content, type Paragraph, plainLook, type WordDocument } from './document.ts'
import { bodyTextOf, setHeadingLevels } from './headings.ts'
import { allLines, isHeading, isLine, isProse, type Line, linesOf, type Piece, plainLine, withRuns } from './lines.ts'
import { safeLink } from './links.ts'
import { titleOf } from './nesting.ts'
import { unwrapped, withMarkdownApplied, withTypedTables } from './pasted.ts'
import { indicatorsIn } from './spans.ts'
import { withCommonSymbols } from './symbols.ts'
import { tablePieces, textsOf } from './tables.ts'
import { findTlp } from './tlp.ts'
import { withTones } from './tones.ts'

/** A document in reading order, with each heading's level and each list's numbers decided. */
export interface Outline {
  /** One of `pieces` or of `margins`. */
  title: Line | undefined
  pieces: Piece[]
  /** Each note opens with its mark, such as "[1]". */
  notes: Piece[]
  /** Page headers and footers. */
  margins: Piece[]
  /** In points. */
  bodySize: number
  tlp: Tlp | null
  /** The addresses that the document defangs, without their scheme. */
  indicators: Set<string>
  warnings: Set<string>
}

export interface OutlineOptions {
  /** Words that the caller knows as a heading, so that they are never run into a paragraph or kept as a table's cell. */
  isKnownHeading?: (text: string) => boolean
  isAllMonospaceCode?: boolean
}

const typedRule = /^(?:[-–—_=*~•·#─━═]\s?){3,}$|^_+$/
const titleBlockLength = 8

export function outlineOf(document: WordDocument, options: OutlineOptions = {}): Outline {
  const { isKnownHeading = () => false, isAllMonospaceCode = false } = options
  const warnings = new Set(document.warnings)
  const read = (content: Content[]): Piece[] => piecesOf(content, { isKnownHeading, isAllMonospaceCode })

  const content = withMarkdownApplied(withoutTypewriterFont(document.body), isKnownHeading)
  const typed = withTypedTables(withoutContents(read(content), warnings))
  const lines = allLines(typed)
  const outsideTables = typed.filter(isLine)
  const body = bodyTextOf(outsideTables.some(isProse) ? outsideTables : lines)
  setHeadingLevels(lines, body)
  const headers = new Set(typed.flatMap((piece) => (piece.type === 'table' ? (piece.header?.flat() ?? []) : [])))
  for (const line of lines)
    line.runs = withTones(
      line.runs,
      body.color,
      isHeading(line) && (line.isProminent || !line.list || headers.has(line)),
    )

  const pieces = unwrapped(typed)
  const notes = notesOf(document.notes.map(read))
  const margins = read(document.margins)
  const texts = allLines([...pieces, ...notes, ...margins]).map(({ text }) => text)
  const { tlp, warnings: mentions } = findTlp(
    [...texts, ...textsOf([...pieces, ...notes].filter((piece) => !isLine(piece)))],
    [...textsOf([...margins, ...read(document.unusedMargins), ...titleBlockOf(pieces, isKnownHeading)])],
    document.labels,
  )
  for (const mention of mentions) warnings.add(mention)
  const title = titleOf(pieces, allLines(margins), body.size)
  return {
    title,
    pieces,
    notes,
    margins,
    bodySize: body.size,
    tlp,
    indicators: new Set(texts.flatMap(indicatorsIn)),
    warnings,
  }
}

export function notesOf(notes: Piece[][]): Piece[] {
  return notes.flatMap(([first, ...others], index) => {
    const mark = { ...plainLook, text: `[${index + 1}] ` }
    if (isLine(first) && !first.list) return [withRuns(plainLine(''), [mark, ...first.runs]), ...others]
    return [plainLine(mark.text), ...(first ? [first] : []), ...others]
  })
}

/** Opens the tables that only lay out the page, and notes each blank line or rule on the line that follows it. */
function piecesOf(content: Content[], options: Required<OutlineOptions>): Piece[] {
  const pieces: Piece[] = []
  let after: Line['after'] | null = null
  const add = (piece: Piece): void => {
    const isRule = isLine(piece) && piece.role !== 'code' && typedRule.test(piece.marker + piece.text)
    if (!isLine(piece)) pieces.push(piece)
    else if (piece.text && !isRule) pieces.push(after ? { ...piece, after } : piece)
    if (isLine(piece)) after = isRule ? 'rule' : null
  }
  for (const item of withCodeJoined(content, options.isAllMonospaceCode)) {
    if (item.type === 'grid')
      tablePieces(item, (inner) => piecesOf(inner, options), options.isKnownHeading).forEach(add)
    else if (item.type === 'picture') {
      const { href, ...picture } = item
      const address = href && safeLink(href)
      // A picture cannot be a link in the mail, so its address follows it.
      pieces.push(picture, ...(address ? [plainLine(address)] : []))
    } else {
      const lines = linesOf(withSymbols(item), options.isKnownHeading)
      if (lines.length === 0) after = item.ruled || after === 'rule' ? 'rule' : 'gap'
      lines.forEach(add)
    }
  }
  return pieces
}

function withSymbols(paragraph: Paragraph): Paragraph {
  if (!paragraph.runs.some(({ text }) => /[\u2b00-\udfff]/.test(text))) return paragraph
  return { ...paragraph, runs: paragraph.runs.map((run) => ({ ...run, text: withCommonSymbols(run.text) })) }
}

/** The short lines and small tables above the first section, as opposed to the sentences of an introduction. */
function titleBlockOf(pieces: Piece[], isKnownHeading: (text: string) => boolean): Piece[] {
  const top = pieces.slice(0, titleBlockLength)
  const startsSection = (line: Piece, at: number): boolean =>
    isLine(line) && (isKnownHeading(line.text) || (at > 0 && line.outline !== null && !/\bTLP/i.test(line.text)))
  const end = top.findIndex(startsSection)
  return top
    .slice(0, end < 0 ? undefined : end)
    .filter((piece) => !isLine(piece) || !isProse(piece) || /^this /i.test(piece.text))
}
