import { plainText } from '../../../../client/shared/briefing.ts'
import {
  type Cell,
  type Content,
  type Grid,
  type Paragraph,
  paragraphsIn,
  plainLook,
  plainParagraph,
  type Run,
} from './document.ts'
import { type DataTable, linesOf } from './lines.ts'
import { isBold, joinRuns, splitLeadIn, trimRuns, wordCount } from './runs.ts'
import { isTopic } from './topics.ts'
import { isColumnHeading, isSectionName, isStoryLabel, isTitleLabel } from './vocabulary.ts'

type Row = Grid['rows'][number]

/** A table of data stays one. A table that only places text on the page is replaced by that text. */
export function unfoldGrid(grid: Grid): (Content | DataTable)[] {
  const runsOfRows: Row[][] = []
  for (const row of withoutSpacers(grid)) {
    const last = runsOfRows.at(-1)
    if (last?.[0] && !isBand(last[0]) && !isBand(row)) last.push(row)
    else runsOfRows.push([row])
  }

  // Bands may divide one table of data, whose header then goes for every part.
  let header: Row | undefined
  return runsOfRows.map(withoutMergedColumns).flatMap((rows, index) => {
    const [first, second] = rows
    if (!first || isBand(first)) return rows.flatMap(contentOf)
    if (isForm(rows)) return rows.flatMap(fieldOf)
    const hasHeader = isHeaderRow(first, second)
    if (rows.every(isBulletRow)) return rows.flatMap(bulletOf)
    if (second && (isHeadlineRow(first, second) || (hasHeader && isColumns(first, rows.slice(1))))) {
      return first.cells.flatMap((_, at) => rows.flatMap(({ cells }) => contentOf({ cells: cells.slice(at, at + 1) })))
    }
    const isOnlyHeader = hasHeader && !second && index === 0 && runsOfRows.length > 2 && first.cells.every(isColumnName)
    if (!isOnlyHeader && isLayout(rows, second ? hasHeader : header !== undefined)) return rows.flatMap(contentOf)
    const ownsHeader = isOnlyHeader || (hasHeader && second !== undefined)
    if (ownsHeader) header = first
    return isOnlyHeader ? [] : dataTable(header, rows.slice(ownsHeader ? 1 : 0))
  })
}

function withoutSpacers({ rows }: Grid): Row[] {
  const filled = rows.filter(({ cells }) => cells.some((cell) => !cell.continues && !isBlank(cell)))
  const isUsed = new Set(filled.flatMap(({ cells }) => cells.flatMap((cell, at) => (isBlank(cell) ? [] : [at]))))
  return filled.map((row) => ({ ...row, cells: row.cells.filter((_, at) => isUsed.has(at)) }))
}

/** Columns that exist only for the sake of another part of the table. */
function withoutMergedColumns(rows: Row[]): Row[] {
  const isUsed = (at: number): boolean => rows.some(({ cells }) => cells[at]?.continues !== 'left')
  const used = rows[0]?.cells.map((_, at) => isUsed(at)) ?? []
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => used[at] ?? true) }))
}

/** Mail programs make a list of a table, with each bullet in a cell of its own. */
function isBulletRow({ cells: [mark, item, third] }: Row): boolean {
  return mark !== undefined && item !== undefined && !third && /^[^\p{L}\p{N}#]$/u.test(textOf(mark))
}

function bulletOf({ cells }: Row): Content[] {
  const [first, ...others] = cells[1]?.content ?? []
  return first ? [first.type === 'paragraph' ? { ...first, list: { level: 0, ordered: false } } : first, ...others] : []
}

function isBlank({ content }: Cell): boolean {
  return content.every((item) => item.type === 'paragraph' && !plainText(item.runs).trim())
}

function paragraphsOf({ content }: Cell): Paragraph[] {
  return paragraphsIn(content).filter(({ runs }) => plainText(runs).trim())
}

function textOf(cell: Cell): string {
  return paragraphsOf(cell)
    .map(({ runs }) => plainText(runs).trim())
    .join('\n')
}

function contentOf({ cells }: Pick<Row, 'cells'>): Content[] {
  // A number in a cell of its own only counts the rows.
  const isCounter = (cell: Cell, at: number): boolean =>
    at === 0 && cells.length > 1 && /^#?\d{1,2}\.?$/.test(textOf(cell))
  // A picture beside a story follows its headline, or it would end the story before.
  const isPicture = (cell: Cell): number => Number(textOf(cell) === '')
  return cells
    .filter((cell, at) => !cell.continues && !isCounter(cell, at))
    .sort((a, b) => isPicture(a) - isPicture(b))
    .flatMap(({ content }) => content)
}

function isEmphasised(cell: Cell): boolean {
  return paragraphsOf(cell).every(({ runs, shaded }) => shaded || isBold(runs))
}

function isColumnName(cell: Cell): boolean {
  return wordCount(textOf(cell)) <= 5 && !/(?<!SHA-?)\d{3}|[.]$/i.test(textOf(cell))
}

/** A row that is one cell wide, or a heading with nothing beside it. */
function isBand({ cells }: Row): boolean {
  const [first, ...others] = cells
  if (cells.filter(({ continues }) => continues !== 'left').length === 1) return true
  return first !== undefined && others.every(isBlank) && paragraphsOf(first).every(({ runs }) => isBold(runs))
}

function isHeaderRow({ isHeader, cells }: Row, next: Row | undefined): boolean {
  if (!cells.every((cell) => wordCount(textOf(cell)) <= 8 && paragraphsOf(cell).length <= 2)) return false
  if (isHeader) return true
  if (!cells.every(isColumnName)) return false
  const isBoldRow = (row: Cell[]): boolean => row.flatMap(paragraphsOf).every(({ runs }) => isBold(runs))
  if (cells.every(isEmphasised) && !next?.cells.every(isEmphasised)) return true
  if (isBoldRow(cells) && !(next && isBoldRow(next.cells))) return true
  const named = cells.filter((cell) => isColumnHeading(textOf(cell))).length
  if (cells.some(holdsData)) return false
  if (named > 0 && cells.length > 2 && next?.cells.some(holdsData)) return true
  return named > cells.length / 2
}

/** A CVE id, an indicator, a hash or a sentence. */
function holdsData(cell: Cell): boolean {
  return /CVE-\d|\[\.\]|[\da-f]{32}|\p{Ll}\.$/u.test(textOf(cell))
}

/** One story, with the names of its fields down the left. */
function isForm(rows: Row[]): boolean {
  const labels = rows.map(({ cells: [label, ...values] }) => (label && values.length === 1 ? textOf(label) : ''))
  return labels.some(isTitleLabel) && labels.some(isStoryLabel)
}

function fieldOf({ cells: [label, value] }: Row): Content[] {
  const [first, ...others] = value?.content ?? []
  if (!label || first?.type !== 'paragraph') return [...(label?.content ?? []), ...(value?.content ?? [])]
  const name = { ...plainLook, bold: true, text: `${textOf(label).replace(/:$/, '')}: ` }
  return [{ ...plainParagraph(''), runs: [name, ...first.runs] }, ...others]
}

/** Stories side by side, with their headlines in the first row. */
function isHeadlineRow({ cells }: Row, next: Row): boolean {
  const isHeadline = (cell: Cell): boolean => isEmphasised(cell) && wordCount(textOf(cell)) > 3 && !holdsItems(cell)
  return cells.every(isHeadline) && !next.cells.some(isEmphasised)
}

/** Headings side by side, each with its own items below it. */
function isColumns(header: Row, rows: Row[]): boolean {
  if (header.cells.every((cell) => isSectionName(textOf(cell)))) return true
  if (header.cells.some((cell) => isColumnHeading(textOf(cell)))) return false
  const cells = rows.flatMap((row) => row.cells).filter((cell) => !isBlank(cell))
  if (header.cells.every((cell) => isTopic(textOf(cell))) && cells.every((cell) => wordCount(textOf(cell)) > 3))
    return true
  return rows.length === 1 && rows.every(({ cells }) => cells.every((cell) => isBlank(cell) || holdsItems(cell)))
}

function holdsItems(cell: Cell): boolean {
  const lines = paragraphsOf(cell).flatMap(linesOf)
  return lines.length > 1 || lines.some(({ list }) => list)
}

function isLayout(rows: Row[], hasHeader: boolean): boolean {
  const cells = rows.flatMap((row) => row.cells)
  if (cells.some(({ content }) => content.some(({ type }) => type === 'grid'))) return true
  if (hasHeader) return false
  if (cells.some((cell) => paragraphsOf(cell).some(({ outline, role }) => outline || role === 'title'))) return true
  if (cells.some((cell) => isSectionName(textOf(cell).split('\n')[0] ?? ''))) return true
  const startsWithTitle = (cell: Cell): boolean => {
    const [first] = paragraphsOf(cell).flatMap(linesOf)
    return first !== undefined && ((holdsItems(cell) && isBold(first.runs)) || splitLeadIn(first.runs) !== null)
  }
  if (rows.length === 1 && cells.some((cell) => holdsItems(cell) || isEmphasised(cell))) return true
  if (rows.some((row) => row.cells.length <= 3 && row.cells.some(startsWithTitle))) return true
  return rows.some(isLabelledItems)
}

/** A category or a headline in the left column, with its items or its story beside it. */
function isLabelledItems({ cells: [label, items, third] }: Row): boolean {
  if (!label || !items || third || isBlank(label)) return false
  if (!isEmphasised(label)) return isTopic(textOf(label)) && holdsItems(items)
  return holdsItems(items) || (wordCount(textOf(items)) >= 8 && !/\d{3}|\[/.test(textOf(label)))
}

function dataTable(header: Row | undefined, rows: Row[]): (Content | DataTable)[] {
  const cellRuns = (cell: Cell): Run[] =>
    joinRuns(
      paragraphsOf(cell).map(({ runs, list }) => [...(list ? [{ ...plainLook, text: '• ' }] : []), ...trimRuns(runs)]),
      '\n',
    )
  const table: DataTable = {
    type: 'table',
    header: header?.cells.map(cellRuns) ?? null,
    rows: rows.map(({ cells }) => cells.map(cellRuns)),
  }
  return [table, ...(header ? [header, ...rows] : rows).flatMap(contentOf).filter(({ type }) => type === 'picture')]
}
