import { plainText } from '../../../../client/shared/briefing.ts'
import { plainLook } from '../../../documents/document.ts'
import { isColumnHeading } from '../../../documents/labels.ts'
import { asBodyText, type DataTable, isLine, type Piece } from '../../../documents/lines.ts'
import { splitLeadIn, wordCount } from '../../../documents/runs.ts'
import { cellRuns, holdsItems, isEmphasised, openRow } from '../../../documents/tables.ts'
import { isStoryLabel, isTitleLabel, isTopic } from './vocabulary.ts'

type Row = Piece[][]

/** In the three sections, a table may only lay out stories or categories. Such a table is replaced by its text. */
export function withStoryTablesOpened(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece) => (piece.type === 'table' && !piece.isTiles ? opened(piece) : piece))
}

function opened(table: DataTable): Piece[] {
  const { header } = table
  const rows = header ? [header, ...table.rows] : table.rows
  const [first = [], second] = rows
  const labels = rows.map(([label = [], ...values]) => (values.length === 1 ? textOf(label) : ''))
  if (labels.some(isTitleLabel) && labels.some(isStoryLabel)) return rows.flatMap(fieldOf)
  if (second && (isHeadlineRow(first, second) || (header && isColumns(header, table.rows)))) {
    return first.flatMap((_, at) => rows.flatMap((cells) => cells[at] ?? []))
  }
  const hasLeadIn = ([line]: Piece[]): boolean => isLine(line) && splitLeadIn(line.runs) !== null
  const isLayout = (cells: Row): boolean => (cells.length <= 3 && cells.some(hasLeadIn)) || isLabelledItems(cells)
  if (header || !(rows.some(isLayout) || (!second && first.some((cell) => holdsItems(cell) || isEmphasised(cell)))))
    return [table]
  return rows.flatMap((cells, at) => openRow(cells.filter((cell, column) => cell !== rows[at - 1]?.[column])))
}

function textOf(cell: Piece[]): string {
  return plainText(cellRuns(cell))
}

/** A row of a story that has the names of its fields down the left. */
function fieldOf([label = [], value = []]: Row): Piece[] {
  const [first, ...others] = value
  if (!isLine(first)) return [...label, ...value]
  const name = { ...plainLook, bold: true, text: `${textOf(label).replace(/:$/, '')}: ` }
  return [asBodyText(first, [name, ...first.runs]), ...others]
}

/** Stories side by side, with their headlines in the first row. */
function isHeadlineRow(cells: Row, next: Row): boolean {
  return (
    cells.every((cell) => isEmphasised(cell) && wordCount(textOf(cell)) > 3 && !holdsItems(cell)) &&
    !next.some(isEmphasised)
  )
}

/** Categories side by side, each with its own items below it. */
function isColumns(header: Row, rows: Row[]): boolean {
  if (header.some((cell) => isColumnHeading(textOf(cell)))) return false
  const cells = rows.flat().filter((cell) => cell.length > 0)
  if (header.every((cell) => isTopic(textOf(cell))) && cells.every((cell) => wordCount(textOf(cell)) > 3)) return true
  return rows.length === 1 && cells.every(holdsItems)
}

/** A category or a headline in the left column, with its items or its story beside it. */
function isLabelledItems([label, items, third]: Row): boolean {
  if (!label?.length || !items || third) return false
  if (label.some((line) => isLine(line) && line.outline)) return true
  if (!isEmphasised(label)) return isTopic(textOf(label)) && holdsItems(items)
  return holdsItems(items) || (wordCount(textOf(items)) >= 8 && !/\d{3}|\[/.test(textOf(label)))
}
