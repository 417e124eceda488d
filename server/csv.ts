import { stringify } from 'csv-stringify/sync'

export type Cell = string | number | null

// What a spreadsheet would run as a formula, by OWASP's list. An export puts an apostrophe before such a cell. Cells
// like '=1 match too, so that an import can always remove exactly one apostrophe.
const formula = /^'*[=+\-@\t\r\n＝＋－＠]/

/** Excel reads UTF-8 only when it starts with this. */
const byteOrderMark = '\ufeff'

export async function* withByteOrderMark(csv: AsyncIterable<string>): AsyncGenerator<string> {
  let mark = byteOrderMark
  // The mark is sent with the first lines, so that an export which fails at once has sent nothing.
  for await (const lines of csv) {
    yield mark + lines
    mark = ''
  }
}

export function csvLines(rows: Cell[][]): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && formula.test(cell) ? `'${cell}` : cell)),
  )
  // Excel splits on semicolons in much of the world, where an unquoted one would start a new, unguarded cell.
  return stringify(guarded, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ })
}

export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && formula.test(cell) ? cell.slice(1) : cell
}
