import { addressIn, bareWord } from './cells.ts'
import { type Column, type Columns, findAddressColumns, findColumns, hasColumns } from './columns.ts'
import { type CsvRecord, readRecords } from './records.ts'
import { statusCalled } from './row-status.ts'

export interface Layout {
  /** Null if the file has none. */
  header: CsvRecord | null
  /** Null for a plain list, where any cell may hold an address. */
  address: Column | null
  columns: Columns
  /** Cipher's own export, whose cells are taken as they are, even when empty. */
  isOwnExport: boolean
  /** Mailchimp's unsubscribed and cleaned files, in which even a row without its date is not a subscriber. */
  isOptOutList: boolean
  /** The names of the columns of which nothing is stored. */
  ignored: string[]
}

const recordsToLookAt = 100
const longestName = 100

/** Finds the header under any title rows, and the address column by its name or else by what it holds. */
export async function findLayout(path: string): Promise<Layout> {
  const top: CsvRecord[] = []
  for await (const record of readRecords(path)) if (top.push(record) === recordsToLookAt) break

  const header = findHeader(top)
  const rows = top.filter(({ line }) => line > (header?.line ?? 0))
  const names = header?.cells ?? []
  const columns = findColumns(names)
  if (!header) columns.status = unnamedStatusColumns(rows)

  const isMailchimp = hasColumns(names, 'unsubtime') || hasColumns(names, 'cleantime')
  const layout = {
    header,
    address: names.filter(Boolean).length > 1 ? findAddressColumn(names, rows) : null,
    columns,
    isOwnExport: hasColumns(names, 'email', 'status', 'lists', 'source', 'confirmedat'),
    isOptOutList: isMailchimp && columns.status.length === 0 && !hasColumns(names, 'lastchanged'),
  }
  return { ...layout, ignored: ignoredColumns(layout, rows) }
}

function ignoredColumns(
  { header, address, columns, isOwnExport }: Omit<Layout, 'ignored'>,
  rows: CsvRecord[],
): string[] {
  const { source, hints, lists, ...alwaysRead } = columns
  const read = [
    ...Object.values(alwaysRead).flat(),
    ...lists.slice(0, 1),
    ...(isOwnExport ? source : []),
    // A bare "State" or "Type" is seldom about mail.
    ...hints.filter(({ name }) => !/^(state|type)$/.test(bareWord(name))),
    ...(address ? [address] : []),
  ]
  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))))
  const holdsAddress = (index: number): boolean => rows.some(({ cells }) => cells[index]?.includes('@'))
  return [...new Set([...(header?.cells.keys() ?? []), ...filled])]
    .filter((index) => !read.some((column) => column.index === index) && (address || !holdsAddress(index)))
    .flatMap((index) => header?.cells[index]?.slice(0, longestName) || (filled.has(index) ? `column ${index + 1}` : []))
}

function findHeader(top: CsvRecord[]): CsvRecord | null {
  const holdsAddress = ({ cells }: CsvRecord): boolean => cells.some(addressIn)
  const width = ({ cells }: CsvRecord): number => cells.filter(Boolean).length
  const isNamed = (record: CsvRecord): boolean => !holdsAddress(record) && findAddressColumns(record.cells).length > 0

  // One address may stand above the header, as in "Exported by".
  const [first, second] = top.filter(holdsAddress)
  const above = (limit?: CsvRecord): CsvRecord[] => top.filter(({ line }) => !limit || line < limit.line)
  const widest = (records: CsvRecord[]): CsvRecord | undefined =>
    records.toReversed().sort((a, b) => width(b) - width(a))[0]
  const named = widest(above(second).filter(isNamed))
  if (named) return named

  // A row with an @ in it is a mistyped address, and must be reported as one.
  return widest(above(first).filter(({ cells }) => !cells.some((cell) => cell.includes('@')))) ?? null
}

function findAddressColumn(names: string[], rows: CsvRecord[]): Column | null {
  const count = ({ index }: Column): number => rows.filter(({ cells }) => addressIn(cells[index] ?? '')).length
  const named = findAddressColumns(names)
  const fullest = names.map((name, index) => ({ name, index })).sort((a, b) => count(b) - count(a))
  return named.find(count) ?? named[0] ?? fullest.find(count) ?? null
}

/** Without a header, a column of words such as "unsubscribed" is still honoured. */
function unnamedStatusColumns(rows: CsvRecord[]): Column[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length))
  const columns = Array.from({ length: width }, (_, index) => ({ index, name: `column ${index + 1}` }))
  return columns.filter(({ index }) => {
    const cells = rows.map(({ cells }) => cells[index] ?? '').filter(Boolean)
    return cells.filter(statusCalled).length > cells.length / 2
  })
}
