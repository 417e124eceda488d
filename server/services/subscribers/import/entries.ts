import { normaliseAddress } from '../../../../client/shared/email-address.ts'
import { isListName, type ListName, unknownListMessage } from '../../../../client/shared/lists.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import { withoutFormulaGuard } from '../../../csv.ts'
import { CipherError } from '../../../errors.ts'
import { type CsvRecord, readRecords } from './records.ts'

export interface Entry {
  line: number
  email: string
  status: SubscriberStatus
  /** Null if the file has no such column. */
  lists: ListName[] | null
  source: string
  confirmedAt: number | null
}

export interface InvalidEntry {
  line: number
  reason: string
}

const statuses: SubscriberStatus[] = ['pending', 'active', 'unsubscribed', 'bounced', 'complained']
// Passing over one of these would mail people who had opted out elsewhere.
const foreignOptOuts = /unsub|opt.?out|clean_time|email_disabled|subscribed_to_emails|deleted_at|subscriber_type/

export async function* readEntries(path: string): AsyncGenerator<Entry | InvalidEntry> {
  let columns: string[] | undefined
  for await (const record of readRecords(path)) {
    if (columns) yield toEntry(columns, record)
    else columns = readHeader(record)
  }
}

function readHeader({ cells }: CsvRecord): string[] {
  const columns = cells.map((cell) => cell.toLowerCase())
  if (!columns.includes('email')) throw new CipherError('bad_file', 'The first row has no column called "email".')
  const optOut = columns.find((column) => foreignOptOuts.test(column))
  if (optOut) throw new CipherError('bad_file', `The column "${optOut}" holds opt-outs in a form that is not known.`)
  return columns
}

function toEntry(columns: string[], { line, cells }: CsvRecord): Entry | InvalidEntry {
  const cell = (column: string): string => withoutFormulaGuard(cells[columns.indexOf(column)] ?? '')
  const invalid = (column: string, expected: string): InvalidEntry => ({
    line,
    reason: `${JSON.stringify(cell(column).slice(0, 80))} is not ${expected}.`,
  })

  const email = normaliseAddress(cell('email'))
  if (!email) return invalid('email', 'an email address')
  const status = statuses.find((known) => known === (cell('status').toLowerCase() || 'active'))
  if (!status) return invalid('status', `one of ${statuses.join(', ')}`)
  const confirmedAt = cell('confirmed_at') ? Date.parse(cell('confirmed_at')) : null
  if (Number.isNaN(confirmedAt)) return invalid('confirmed_at', 'a date')
  const names = cell('lists')
    .split(/[\s,]+/)
    .filter(Boolean)
  const unknownList = names.find((name) => !isListName(name))
  if (unknownList) return { line, reason: unknownListMessage(unknownList) }

  const lists = columns.includes('lists') ? names.filter(isListName) : null
  return { line, email, status, lists, source: cell('source') || 'import', confirmedAt }
}
