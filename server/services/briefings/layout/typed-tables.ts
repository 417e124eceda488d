import { plainText } from '../../../../client/shared/briefing.ts'
import type { Run } from './document.ts'
import { isLine, type Piece } from './lines.ts'
import { isBold, sliceRuns, trimRuns } from './runs.ts'
import { isColumnHeading } from './vocabulary.ts'

const divider = /^\|[\s:|-]+\|$/

/** Lines whose columns were lined up with tabs or bars, under a row of headings, are a table. */
export function withTypedTables(pieces: Piece[]): Piece[] {
  const result: Piece[] = []
  const lines = pieces.filter((piece) => !isLine(piece) || !divider.test(piece.text))
  for (let at = 0; at < lines.length; ) {
    const header = cellsOf(lines[at])
    const rows: Run[][][] = []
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

function cellsOf(line: Piece | undefined): Run[][] {
  if (!isLine(line) || line.list || line.outline || !/\t|^\|/.test(line.text)) return []
  const cells = line.text.matchAll(line.text.startsWith('|') ? /[^|]+/g : /[^\t]+/g)
  return [...cells].map(({ 0: text, index }) => trimRuns(sliceRuns(line.runs, index, index + text.length)))
}

function isHeader(cells: Run[][]): boolean {
  const named = cells.filter((runs) => isColumnHeading(plainText(runs))).length
  return cells.length > 1 && (named > cells.length / 2 || (named > 0 && cells.length > 2 && cells.every(isBold)))
}
