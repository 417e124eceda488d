// Text that was pasted from a chat, a wiki, a PDF or a plain mail keeps the marks of where it came from.
import { plainText } from '../../client/shared/briefing.ts'
import { type Content, type Paragraph, paragraphsIn, type Run } from './document.ts'
import { isColumnHeading } from './labels.ts'
import { asBodyText, isHeading, isLine, type Line, type Piece, withRuns } from './lines.ts'
import { isBold, joinRuns, sliceRuns, trimRuns } from './runs.ts'

const heading = /^(#{1,6}) +(?=\S)/
const inline = /\*\*(?=\S)([^*\n]+)\*\*|\[([^\]\n]{1,300})\]\((https?:\/\/[^\s)]+)\)/g
const divider = /^\|[\s:|-]+\|$/
const shortestWrappedLine = 35

/** Unless Markdown marks a known heading, a # or a * is only itself. */
export function withMarkdownApplied(content: Content[], isKnownHeading: (text: string) => boolean): Content[] {
  const marksSection = ({ runs }: Paragraph): boolean =>
    /^(#|\*\*)/.test(runs[0]?.text ?? '') && isKnownHeading(plainText(runs))
  if (!paragraphsIn(content).some(marksSection)) return content
  return content.map((item) => (item.type === 'paragraph' ? applied(item) : item))
}

function applied(paragraph: Paragraph): Paragraph {
  const text = plainText(paragraph.runs)
  const [marker = '', hashes = ''] = heading.exec(text) ?? []
  const runs: Run[] = []
  let at = marker.length
  for (const { 0: found, 1: boldWords, 2: linkWords = '', 3: href, index } of text.matchAll(inline)) {
    const start = index + (boldWords ? 2 : 1)
    const words = sliceRuns(paragraph.runs, start, start + (boldWords ?? linkWords).length)
    runs.push(
      ...sliceRuns(paragraph.runs, at, index),
      ...words.map((run) => ({ ...run, ...(href ? { href } : { bold: true }) })),
    )
    at = index + found.length
  }
  return {
    ...paragraph,
    ...(hashes && { outline: hashes.length, styleStandsOut: false }),
    runs: [...runs, ...sliceRuns(paragraph.runs, at)],
  }
}

/** Lines whose columns were lined up with tabs or bars, under a row of headings, are a table. */
export function withTypedTables(pieces: Piece[]): Piece[] {
  const result: Piece[] = []
  const lines = pieces.filter((piece) => !isLine(piece) || !divider.test(piece.text))
  for (let at = 0; at < lines.length; ) {
    const header = cellsOf(lines[at])
    const rows: Line[][][] = []
    if (isHeader(header)) {
      for (let row = cellsOf(lines[at + 1]); row.length === header.length; row = cellsOf(lines[at + rows.length + 1])) {
        rows.push(row)
      }
    }
    result.push(...(rows.length > 0 ? [{ type: 'table' as const, header, rows }] : lines.slice(at, at + 1)))
    at += rows.length + 1
  }
  return result
}

function cellsOf(line: Piece | undefined): Line[][] {
  if (!isLine(line) || line.list || line.outline || line.role || !/\t|^\|/.test(line.text)) return []
  const cells = line.text.matchAll(line.text.startsWith('|') ? /[^|]+/g : /[^\t]+/g)
  return [...cells].map(({ 0: text, index }) => [
    asBodyText(line, trimRuns(sliceRuns(line.runs, index, index + text.length))),
  ])
}

function isHeader(cells: Line[][]): boolean {
  const named = cells.flat().filter(({ text }) => isColumnHeading(text)).length
  return (
    cells.length > 1 &&
    (named > cells.length / 2 || (named > 0 && cells.length > 2 && cells.flat().every(({ runs }) => isBold(runs))))
  )
}

/** Joins text that has a paragraph for each printed line. */
export function unwrapped(pieces: Piece[]): Piece[] {
  const stretches: Piece[][] = []
  for (const piece of pieces) {
    const last = stretches.at(-1)?.at(-1)
    if (isLine(piece) && isLine(last) && runsOn(last, piece)) stretches.at(-1)?.push(piece)
    else stretches.push([piece])
  }
  return stretches.flatMap(([first, ...others]) => {
    if (!isLine(first) || others.length === 0) return first ?? []
    return withRuns(
      first,
      joinRuns(
        [first, ...others.filter(isLine)].map(({ runs }) => runs),
        ' ',
      ),
    )
  })
}

function runsOn(line: Line, next: Line): boolean {
  if (next.list || next.after !== 'paragraph' || [line, next].some(({ role }) => role === 'code')) return false
  if (isHeading(line) || next.outline || line.text.length < shortestWrappedLine) return false
  return /^\p{Ll}+(?:[ ,]|\.$)/u.test(next.text) && / [\p{L}\d-]+,?$/u.test(line.text.slice(-40))
}
