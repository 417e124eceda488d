import { plainText } from '../../client/shared/briefing.ts'
import { dateAlone } from './dated.ts'
import { type Content, type Grid, plainLook, type Run } from './document.ts'
import { isColumnHeading } from './labels.ts'
import { type DataTable, isLine, isTypedBullet, type Line, type Piece, plainLine } from './lines.ts'
import { isBold, joinRuns, wordCount } from './runs.ts'

interface Cell {
  pieces: Piece[]
  lines: Line[]
  text: string
  continues: 'above' | 'left' | null
}

interface Row {
  isHeader: boolean
  cells: Cell[]
}

/** A table of data stays one. A table that only places text on the page is replaced by that text. */
export function tablePieces(
  grid: Grid,
  piecesOf: (content: Content[]) => Piece[],
  isKnownHeading: (text: string) => boolean,
): Piece[] {
  const stretches: Row[][] = []
  for (const row of withoutSpacers(rowsOf(grid, piecesOf))) {
    const last = stretches.at(-1)
    if (last?.[0] && !isBand(last[0], grid) && !isBand(row, grid)) last.push(row)
    else stretches.push([row])
  }

  // Bands may divide one table of data, whose header then goes for every part.
  let header: Row | undefined
  return stretches.map(withoutMergedColumns).flatMap((rows, index): Piece[] => {
    const [first, second] = rows
    if (!first || isBand(first, grid)) return rows.flatMap(contentOf)
    if (rows.every(isBulletRow)) return rows.flatMap((row) => listed(row.cells[1]?.pieces ?? [], ''))
    const tiles = tilesOf(rows)
    if (tiles) return tiles
    if (second && first.cells.every(({ text }) => isKnownHeading(text))) {
      return first.cells.flatMap((_, at) => rows.flatMap(({ cells }) => contentOf({ cells: cells.slice(at, at + 1) })))
    }

    const hasHeader = isHeaderRow(first, second)
    const holdsKnownHeading = rows.some(({ cells }) => cells.some(({ lines }) => isKnownHeading(lines[0]?.text ?? '')))
    if (!second && hasHeader && !holdsKnownHeading && first.cells.every(isColumnName) && index === 0) {
      if (stretches.length > 2) header = first
      const isForm =
        grid.rows.length > 1 || first.cells.length > 2 || first.cells.every(({ text }) => isColumnHeading(text))
      if (header || isForm) return header ? [] : [dataTable(first, [])]
    }
    const isUnderHeader = second ? hasHeader : header !== undefined
    if (isUnderHeader ? first.cells.length < 3 && holdsTable(rows) : holdsKnownHeading || isLayout(rows))
      return rows.flatMap(contentOf)
    if (hasHeader && second) header = first
    return [dataTable(header, rows.slice(header === first ? 1 : 0))]
  })
}

/** A cell's words, with a line for each paragraph, and each list item behind its bullet or number. */
export function cellRuns(cell: Piece[]): Run[] {
  const rows = cell.flatMap((piece): Run[][] => {
    if (piece.type === 'table')
      return [piece.header ?? [], ...piece.rows].map((row) => joinRuns(row.map(cellRuns), ' | '))
    if (piece.type === 'picture') return []
    const marker = piece.list?.ordered ? piece.marker : '•'
    return [
      piece.list
        ? [{ ...plainLook, text: `${'\u2003'.repeat(piece.list.level)}${marker} ` }, ...piece.runs]
        : piece.runs,
    ]
  })
  return joinRuns(
    rows.filter((runs) => runs.length > 0),
    '\n',
  )
}

/** The text of a row that only places it on the page. A cell that spans rows is the same array in each. */
export function openRow(cells: Piece[][]): Piece[] {
  const [first = [], ...others] = cells
  const number = plainText(cellRuns(first))
  // A picture beside a story follows its headline, or it would end the story before.
  const inOrder = (cells: Piece[][]): Piece[] =>
    cells.toSorted((a, b) => Number(b.some(isLine)) - Number(a.some(isLine))).flat()
  return others.flat().some(isLine) && /^#?\d{1,2}\.?$/.test(number) ? listed(inOrder(others), number) : inOrder(cells)
}

/** Mail programs make a list of a table, with each bullet or number in a cell of its own. */
function listed([first, ...others]: Piece[], marker: string): Piece[] {
  if (!isLine(first)) return first ? [first, ...others] : []
  return [{ ...first, marker, list: { level: 0, ordered: marker !== '' } }, ...others]
}

function rowsOf(grid: Grid, piecesOf: (content: Content[]) => Piece[]): Row[] {
  const merged = new Map<Content[], Piece[]>()
  return grid.rows.map(({ isHeader, cells }) => ({
    isHeader,
    cells: cells.map(({ content, continues }) => {
      const pieces = merged.get(content) ?? withRowNumber(piecesOf(content), content)
      merged.set(content, pieces)
      const lines = pieces.filter(isLine)
      return { pieces, lines, continues, text: lines.map(({ text }) => text).join('\n') }
    }),
  }))
}

/** A column of row numbers is made of numbered paragraphs that are empty. */
function withRowNumber(pieces: Piece[], [first]: Content[]): Piece[] {
  return pieces.length === 0 && first?.type === 'paragraph' && first.list?.ordered ? [plainLine(first.marker)] : pieces
}

function isBlank({ pieces }: Cell): boolean {
  return pieces.length === 0
}

function withoutSpacers(rows: Row[]): Row[] {
  const filled = rows.filter(({ cells }) => cells.some((cell) => !cell.continues && !isBlank(cell)))
  const isUsed = new Set(filled.flatMap(({ cells }) => cells.flatMap((cell, at) => (isBlank(cell) ? [] : [at]))))
  return filled.map((row) => ({ ...row, cells: row.cells.filter((_, at) => isUsed.has(at)) }))
}

/** Columns that exist only for the sake of another part of the table. */
function withoutMergedColumns(rows: Row[]): Row[] {
  const used = rows[0]?.cells.map((_, at) => rows.some(({ cells }) => cells[at]?.continues !== 'left')) ?? []
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => used[at] ?? true) }))
}

/** A row that is one cell wide, or a heading with nothing beside it where the other rows are not labelled in bold. */
function isBand({ cells }: Row, { rows }: Grid): boolean {
  const [first, ...others] = cells
  if (cells.filter(({ continues }) => continues !== 'left').length === 1) return true
  if (!first || !others.every(isBlank) || !first.lines.every(({ runs }) => isBold(runs))) return false
  const [label, ...values] = (rows.at(-1)?.cells ?? []).map(({ content: [item] }) =>
    item?.type === 'paragraph' ? item.runs : [],
  )
  return !isBold(label ?? []) || (values.length === 1 && wordCount(plainText(values[0] ?? [])) > 3)
}

function isBulletRow({ cells: [mark, item, third] }: Row): boolean {
  return mark !== undefined && item !== undefined && !third && isTypedBullet(mark.text)
}

function contentOf({ cells }: Pick<Row, 'cells'>): Piece[] {
  return openRow(cells.filter(({ continues }) => !continues).map(({ pieces }) => pieces))
}

export function isEmphasised(lines: Piece[]): boolean {
  return lines.filter(isLine).every(({ runs, shaded }) => shaded || isBold(runs))
}

export function holdsItems(cell: Piece[]): boolean {
  const lines = cell.filter(isLine)
  return lines.length > 1 || lines.some(({ list }) => list)
}

function isColumnName({ text }: Cell): boolean {
  return wordCount(text) <= 8 && !/(?<!SHA-?)\d{3}|(?<!etc|no)[.]$/i.test(text)
}

function isHeaderRow({ isHeader, cells }: Row, next: Row | undefined): boolean {
  if (!cells.every(({ text, lines }) => wordCount(text) <= 12 && lines.length <= 3 && !lines.some(({ list }) => list)))
    return false
  const isBoldRow = (row: Cell[]): boolean => row.every(({ lines }) => lines.every(({ runs }) => isBold(runs)))
  const isSetApart = (row: Cell[]): boolean => row.every(({ lines }) => isEmphasised(lines))
  // Word ticks "Header Row" on every new table, also on one with its labels down the left.
  const isLabelled = cells.length === 2 && isSetApart(cells.slice(0, 1)) && !isSetApart(cells.slice(1))
  if (isHeader && !isLabelled) return true
  if (!cells.every(isColumnName)) return false
  if ([isSetApart, isBoldRow].some((isSet) => isSet(cells) && !(next && isSet(next.cells)))) return true
  const named = cells.filter(({ text }) => isColumnHeading(text)).length
  // A CVE id, an indicator, a hash or a sentence.
  const holdsData = ({ text }: Cell): boolean => /CVE-\d|\[\.\]|[\da-f]{32}|\p{Ll}\.$/u.test(text)
  if (cells.some(holdsData)) return false
  return named > cells.length / 2 || (named > 0 && cells.length > 2 && next?.cells.some(holdsData) === true)
}

function holdsTable(rows: Row[]): boolean {
  return rows.some(({ cells }) => cells.some(({ pieces }) => pieces.some(({ type }) => type === 'table')))
}

function isLayout(rows: Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells)
  const hasHeading = ({ lines }: Cell): boolean => lines.some(({ outline, role }) => outline || role === 'title')
  const isTitledBox = ({ lines: [first, second] }: Cell): boolean =>
    !!first && !!second && !first.list && isBold(first.runs) && !isBold(second.runs)
  const isLabelAndValue = ({ cells: [label, value, third] }: Row): boolean =>
    !!label &&
    !!value &&
    !third &&
    /\p{L}/u.test(label.text) &&
    wordCount(label.text) <= 4 &&
    !hasHeading(value) &&
    !isTitledBox(value)
  if (holdsTable(rows) || cells.some(({ lines }) => lines[0]?.role === 'title')) return true
  if (rows.every(isLabelAndValue) && !cells.every(({ lines }) => isEmphasised(lines))) return false
  if (cells.some(hasHeading) || rows.some((row) => row.cells.length <= 3 && row.cells.some(isTitledBox))) return true
  return rows.length === 1 && cells.some(({ lines }) => holdsItems(lines) || isEmphasised(lines))
}

/** Figures side by side, each with its label: in one cell, or in the row above or below. */
function tilesOf(rows: Row[]): DataTable[] | null {
  const sizeOf = ({ runs }: Line): number => runs[0]?.size ?? 0
  const tileOf = (lines: Line[]): [Piece[], Piece[]] | null => {
    const [figure] = lines.toSorted((a, b) => sizeOf(b) - sizeOf(a))
    const label = lines.filter((line) => line !== figure)
    if (!figure || label.length === 0 || label.length > 3 || wordCount(figure.text) > 3 || dateAlone(figure.text))
      return null
    const isNumber = /^\W{0,2}\d[\d.,/ ]*\S{0,8}$/.test(figure.text)
    const isApart = (line: Line): boolean =>
      sizeOf(figure) >= sizeOf(line) + (isNumber ? 2 : 6) ||
      (isNumber && isBold(figure.runs) && /\p{L}{3}/u.test(line.text) && rows.length === 1)
    return label.every((line) => isApart(line) && !line.list && wordCount(line.text) <= 16) ? [[figure], label] : null
  }
  const tableOf = (cells: Line[][]): DataTable[] => {
    const tiles = cells.flatMap((lines) => tileOf(lines)?.map((part) => [part]) ?? []).flat()
    const [figures, labels] = [0, 1].map((side) => tiles.filter((_, at) => at % 2 === side))
    return figures && labels && figures.length === cells.length
      ? [{ type: 'table', header: figures, rows: [labels], isTiles: true }]
      : []
  }
  const [first, second, third] = rows
  if (
    !first ||
    rows.length > 6 ||
    rows.some(({ cells }) => cells.some(({ pieces, lines }) => pieces.length > lines.length))
  )
    return null
  const inCells = rows.flatMap(({ cells }) => tableOf(cells.filter((cell) => !isBlank(cell)).map(({ lines }) => lines)))
  if (inCells.length === rows.length) return inCells
  const inRows =
    second && !third ? tableOf(first.cells.map(({ lines }, at) => [...lines, ...(second.cells[at]?.lines ?? [])])) : []
  return inRows.length > 0 ? inRows : null
}

function dataTable(header: Row | undefined, rows: Row[]): DataTable {
  const piecesIn = ({ cells }: Row): Piece[][] => cells.map(({ pieces }) => pieces)
  return { type: 'table', header: header ? piecesIn(header) : null, rows: rows.map(piecesIn) }
}

/** Each line, and each table cell after the cell that may be its label, as in "Date: 14 December". */
export function textsOf(pieces: Piece[]): string[] {
  return pieces.flatMap((piece) => {
    if (piece.type !== 'table') return [isLine(piece) ? piece.text : piece.alt]
    const rows = [piece.header ?? [], ...piece.rows].map((cells) => cells.map((cell) => plainText(cellRuns(cell))))
    return rows.flatMap((cells, at) =>
      cells.flatMap((cell, column) => {
        const top = rows[0]?.[column]
        const label = piece.header && at > 0 && cells.length > 2 ? top : (cells[column - 1] ?? top)
        if (!label || label === cell || wordCount(label) > 4) return [cell]
        return [`${label.replace(/:$/, '')}: ${cell}`, ...(at === 1 && top ? [`${top}: ${cell}`] : [])]
      }),
    )
  })
}
