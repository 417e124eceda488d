import { isIP } from 'node:net'
import { type Cadence, cadences } from '../../../../client/shared/cadence.ts'
import { isListName, listDetails, listNames, unknownListMessage } from '../../../../client/shared/lists.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import { CipherError } from '../../../errors.ts'
import { addressIn, bareWord, flagIn, isBlank } from './cells.ts'
import { type Column, type Columns, findColumns } from './columns.ts'
import type { Layout } from './layout.ts'
import { type CsvRecord, readRecords } from './records.ts'
import { optOutRoles, statusOfRow } from './row-status.ts'
import { isGarbled } from './text.ts'

/** A cell with its column's name, so that a report or a consent record can quote it. */
export interface Quoted {
  column: string
  text: string
}

export interface Entry {
  line: number
  email: string
  status: SubscriberStatus
  /** What made the status anything but active. */
  evidence: Quoted | null
  optedIn: Quoted | null
  ipAddress: string | null
  lists: string[]
  cadence: Cadence | null
  source: string
}

export interface InvalidEntry {
  line: number
  email: string
  reason: string
}

export interface Table {
  path: string
  layout: Layout
  /** Everyone joins these, as well as the lists in their row. With neither, they join the general list. */
  chosenLists: readonly string[]
  privateLists: ReadonlySet<string>
}

const longestQuote = 100
const garbled = 'Its accents are garbled, as when a file mixes two encodings. Type them again, and save as CSV UTF-8.'
const listByWord = new Map(
  listNames.flatMap((list) => [list, listDetails[list].title].map((name) => [bareWord(name), list] as const)),
)

export async function* readEntries(table: Table): AsyncGenerator<Entry | InvalidEntry> {
  const { header, address } = table.layout
  for await (const record of readRecords(table.path)) {
    const { line, cells } = record
    // Files that were joined together repeat their header.
    if (header && (line <= header.line || cells.every((cell, index) => cell === header.cells[index]))) continue
    if (address && cells[address.index] === address.name) refuseOtherHeader(table.layout, record)
    for (const cell of address ? [cells[address.index] ?? ''] : addressCells(cells)) yield toEntry(table, record, cell)
  }
}

export function quote({ column, text }: Quoted): string {
  return `${column} is ${text ? JSON.stringify(text) : 'empty'}`
}

/** Under the first file's header, the opt-outs of a second one would go unseen. */
function refuseOtherHeader({ columns }: Layout, { line, cells }: CsvRecord): void {
  const optOutColumns = (found: Columns): string => JSON.stringify(optOutRoles.map((role) => found[role]))
  if (optOutColumns(findColumns(cells)) === optOutColumns(columns)) return
  throw new CipherError('bad_file', `Line ${line} starts a second table with other columns. Import each on its own.`)
}

function addressCells(cells: string[]): string[] {
  const withAt = cells.filter((cell) => cell.includes('@'))
  if (withAt.length < 2) return [withAt[0] ?? cells.find(Boolean) ?? '']
  // A person's name is often their address again.
  return [...new Map(withAt.map((cell) => [cell.toLowerCase(), cell])).values()]
}

function toEntry(table: Table, { line, cells }: CsvRecord, addressCell: string): Entry | InvalidEntry {
  const { columns, isOptOutList, isOwnExport } = table.layout
  const invalid = (reason: string): InvalidEntry => ({ line, email: addressCell.slice(0, longestQuote), reason })

  // A garbled domain can still be a valid one, and a garbled "Désabonné" would not be seen as an opt-out.
  const domain = addressCell.slice(addressCell.lastIndexOf('@') + 1)
  const optOutCells = optOutRoles.flatMap((role) => columns[role].map(({ index }) => cells[index] ?? ''))
  if ([domain, ...optOutCells].some(isGarbled)) return invalid(garbled)

  const email = addressIn(addressCell)
  if (!email) return invalid(addressCell ? 'This is not an email address.' : 'The row has no email address.')
  if (email.endsWith('@deletion-request.substack.com')) return invalid('This stands for a deleted Substack account.')
  if (isShifted(table.layout, cells))
    return invalid('The row has more cells than the header. Quote any that hold a separator.')

  let rowStatus = statusOfRow(columns, cells)
  if ('unclear' in rowStatus) {
    const cell = quote(quoted(cells, rowStatus.unclear))
    return invalid(`${cell}, which does not say whether mail is wanted. Use "active" or "unsubscribed".`)
  }
  if (isOptOutList && rowStatus.status === 'active') {
    rowStatus = { status: 'pending', column: columns.unsubscribed[0] ?? columns.bounced[0] ?? null }
  }

  const lists = listsOf(table, cells)
  if (typeof lists === 'string') return invalid(lists)
  const chosen = firstFilled(cells, columns.cadence, Boolean)
  const cadence = cadences.find((name) => name === bareWord(chosen?.text ?? '')) ?? null
  // An opt-out counts whatever else its row says.
  if (chosen && !cadence && rowStatus.status === 'active') return invalid(`${quote(chosen)}. Use "daily" or "weekly".`)
  return {
    line,
    email,
    status: rowStatus.status,
    evidence: rowStatus.column && quoted(cells, rowStatus.column),
    optedIn: firstFilled(cells, columns.optedInAt, (text) => flagIn(text) === null),
    ipAddress: firstFilled(cells, columns.ipAddress, isIP)?.text ?? null,
    lists,
    cadence,
    // Another service's "source" would pass for one of our own forms, or for a demo row.
    source: (isOwnExport && firstFilled(cells, columns.source, Boolean)?.text) || 'import',
  }
}

function quoted(cells: string[], { name, index }: Column): Quoted {
  return { column: name, text: (cells[index] ?? '').slice(0, longestQuote) }
}

function firstFilled(cells: string[], columns: Column[], fits: (text: string) => unknown): Quoted | null {
  const column = columns.find(({ index }) => !isBlank(cells[index] ?? '') && fits(cells[index] ?? ''))
  return column ? quoted(cells, column) : null
}

/** An unquoted separator moves every later cell along, and with them the one that may hold an opt-out. */
function isShifted({ header, address, columns }: Layout, cells: string[]): boolean {
  if (!header || !address || !cells.slice(header.cells.length).some(Boolean)) return false
  return optOutRoles.some((role) => columns[role].length > 0)
}

/** The lists, or what is wrong with them. Another service's list names are passed over once lists are chosen. */
function listsOf({ layout, chosenLists, privateLists }: Table, cells: string[]): string[] | string {
  const [column] = layout.columns.lists
  const cell = column ? (cells[column.index] ?? '') : ''
  // A private list is matched by its exact name and before any guess, since a near miss could be another client's.
  const words = cell.toLowerCase().match(/[^\s,;|]+/g) ?? []
  const isExact = words.length > 0 && words.every((word) => isListName(word) || privateLists.has(word))
  if (isExact) return [...chosenLists, ...words]
  const names = isBlank(cell)
    ? []
    : cell.split(/[,;|]/).flatMap((part) => (listByWord.has(bareWord(part)) ? part : part.split(/\s+/)))

  const lists = [...chosenLists]
  for (const name of names.filter(Boolean)) {
    const list = privateLists.has(name.toLowerCase()) ? name.toLowerCase() : listByWord.get(bareWord(name))
    if (list) lists.push(list)
    else if (chosenLists.length === 0) return unknownListMessage(name.slice(0, longestQuote))
  }
  return lists.length > 0 || layout.isOwnExport ? lists : ['general']
}
