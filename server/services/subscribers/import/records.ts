import { pipeline } from 'node:stream'
import { CsvError, parse } from 'csv-parse'
import { parse as parseAtOnce } from 'csv-parse/sync'
import { megabyte } from '../../../../client/shared/limits.ts'
import { withoutFormulaGuard } from '../../../csv.ts'
import { CipherError, causeOf } from '../../../errors.ts'
import { readText } from './text.ts'

export interface CsvRecord {
  /** Where it starts, as an editor counts. */
  line: number
  cells: string[]
}

const delimiters = [',', ';', '\t', '|']
const sampleLines = 200

/** Streams a file's records, whichever of the usual delimiters it has. Empty ones are left out. */
export async function* readRecords(path: string): AsyncGenerator<CsvRecord> {
  let linesParsed = 0
  try {
    const { delimiter, count } = await findDelimiter(path)
    const parser = parse({
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      max_record_size: megabyte,
      // The parser runs ahead, and records that it has not handed over are lost when it fails.
      on_record: (cells, { lines }) => {
        linesParsed = lines
        return count > 0 && cells.length === 1 ? unwrapped(cells, delimiter) : cells
      },
    })
    // The parser is slow on rows whose width differs from the first row's, which may be a title. So an empty row of
    // the usual width goes first, as line 0.
    parser.write(`${delimiter.repeat(count)}\n`)
    // A failure also ends the iteration, and is reported there.
    yield* numbered(pipeline(readText(path), parser, () => undefined))
  } catch (error) {
    throw explain(error, linesParsed)
  }
}

/** A spreadsheet that expects another delimiter takes a whole row for one cell, and may save it in quotes. */
function unwrapped(cells: string[], delimiter: string): string[] {
  const [row = ''] = cells
  if (!row.includes(delimiter) || !row.includes('@') || row.includes('\n')) return cells
  try {
    return parseAtOnce(row, { delimiter })[0] ?? cells
  } catch {
    return cells
  }
}

async function* numbered(records: AsyncIterable<string[]>): AsyncGenerator<CsvRecord> {
  let nextLine = 0
  for await (const raw of records) {
    const line = nextLine++
    for (const cell of raw.filter((cell) => cell.includes('\n'))) {
      // The parser leaves the opening quote on a cell whose closing quote really opens one in a later row.
      if (/^"[^"\n]*\n[^"]*@/.test(cell)) throw unclosedQuote(line)
      nextLine += cell.split('\n').length - 1
    }
    const cells = raw.map(tidy)
    if (cells.some(Boolean)) yield { line, cells }
  }
}

function tidy(cell: string): string {
  // A line break stays, for the address rule to refuse.
  const text = cell.includes('\n') && cell.includes('@') ? cell : cell.trim()
  // A space after the closing quote leaves the quotes on.
  return withoutFormulaGuard(/^"[^"]*"$/.test(text) ? text.slice(1, -1).trim() : text)
}

/** The one that splits the most lines into the same number of cells, so that a title or a remark cannot decide. */
async function findDelimiter(path: string): Promise<{ delimiter: string; count: number }> {
  let sample = ''
  for await (const text of readText(path)) {
    sample += text
    if (sample.length > megabyte / 16) break
  }
  const named = /^"?sep=(.)"?\n/i.exec(sample)?.[1]
  const lines = sample.replace(/"[^"]*"/g, '').split('\n', sampleLines)

  const guesses = (named ? [named] : delimiters).flatMap((delimiter) => {
    const counts = lines.map((line) => line.split(delimiter).length - 1).filter(Boolean)
    return counts.map((count) => ({ delimiter, count, agreeing: counts.filter((other) => other === count).length }))
  })
  const [best] = guesses.sort((a, b) => b.agreeing - a.agreeing || b.count - a.count)
  return best ?? { delimiter: ',', count: 0 }
}

function explain(error: unknown, line: number): CipherError {
  if (error instanceof CipherError) return error
  if (!(error instanceof CsvError)) return new CipherError('bad_file', `The file cannot be read: ${causeOf(error)}.`)
  if (error.code === 'CSV_QUOTE_NOT_CLOSED') return unclosedQuote(line)
  if (error.code !== 'CSV_MAX_RECORD_SIZE') return new CipherError('bad_file', `Line ${line} is not valid CSV.`)
  return new CipherError(
    'bad_file',
    `The row on line ${line} is over 1 MB long. It may have an unclosed quotation mark.`,
  )
}

function unclosedQuote(line: number): CipherError {
  return new CipherError('bad_file', `Line ${line} opens a quotation mark and does not close it. Please remove it.`)
}
