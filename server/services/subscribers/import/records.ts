import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { pipeline } from 'node:stream'
import { CsvError, parse } from 'csv-parse'
import { limits, megabyte } from '../../../../client/shared/limits.ts'
import { CipherError, causeOf } from '../../../errors.ts'

export interface CsvRecord {
  line: number
  cells: string[]
}

const sampleBytes = 64 * 1024

/** Streams a CSV file's records, whichever of the usual delimiters it has. */
export async function* readRecords(path: string): AsyncGenerator<CsvRecord> {
  try {
    const parser = parse({
      delimiter: findDelimiter(await readSample(path)),
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      max_record_size: megabyte,
    })
    const records: AsyncIterable<{ record: string[]; info: { lines: number } }> = pipeline(
      createReadStream(path),
      parser,
      // A failure also ends the iteration, and is reported there.
      () => undefined,
    )
    for await (const { record, info } of records) yield { line: info.lines, cells: record.map((cell) => cell.trim()) }
  } catch (error) {
    if (error instanceof CipherError) throw error
    const fault = error instanceof CsvError ? 'The file is not valid CSV' : 'The file cannot be read'
    throw new CipherError('bad_file', `${fault}: ${causeOf(error)}.`)
  }
}

async function readSample(path: string): Promise<string> {
  const file = await open(path)
  try {
    if ((await file.stat()).size > limits.subscriberFileBytes) {
      throw new CipherError('too_large', `The file is over the limit of ${limits.subscriberFileBytes / megabyte} MB.`)
    }
    const { buffer, bytesRead } = await file.read(Buffer.alloc(sampleBytes), 0, sampleBytes, 0)
    return buffer.toString('latin1', 0, bytesRead)
  } finally {
    await file.close()
  }
}

function findDelimiter(sample: string): string {
  const [header = ''] = sample.trimStart().split(/[\r\n]/)
  const count = (delimiter: string): number => header.split(delimiter).length
  return [';', '\t'].reduce((best, delimiter) => (count(delimiter) > count(best) ? delimiter : best), ',')
}
