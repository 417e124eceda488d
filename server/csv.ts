import { stringify } from 'csv-stringify/sync'

export type Cell = string | number | null

// What a spreadsheet would run as a formula, by OWASP's list. Apostrophes before it are counted in, so that taking
// one off again always gives back the text as it was.
const formula = /^'*[=+\-@\t\r\n＝＋－＠]/

/** Excel reads UTF-8 only when it starts with this. */
const byteOrderMark = '\ufeff'

export async function* withByteOrderMark(csv: AsyncIterable<string>): AsyncGenerator<string> {
  let mark = byteOrderMark
  // It goes with the first lines, so that an export which cannot start has sent nothing.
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
