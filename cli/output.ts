import { setImmediate } from 'node:timers/promises'
import { causeOf, isDiskFault, systemCode } from '../server/errors.ts'
import type { Logger } from '../server/logger.ts'

/** Text from a document, a file or a relay must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
}

export function printResult(text: string): void {
  process.stdout.write(`${printable(text)}\n`)
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`)
}

export function printNote(text: string): void {
  process.stderr.write(`${printable(text)}\n`)
}

/**
 * Neither a pipe that closes early, as in `cipher … | head`, nor a log on a full disk may crash the server or stop a
 * send. A result that did not fit on the disk is reported at the end.
 */
export function watchOutput(): { wasLost(): Promise<boolean> } {
  let fault: Error | undefined
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (systemCode(error) === 'EPIPE') return
      if (!isDiskFault(error)) throw error
      if (stream === process.stdout) fault = error
    })
  }
  return {
    async wasLost() {
      // A stream reports its error after the write has returned.
      await setImmediate()
      if (fault) terminalLogger.error(`The command ran, but its output could not be written: ${causeOf(fault)}.`)
      return fault !== undefined
    },
  }
}

export const terminalLogger: Logger = {
  info: printNote,
  warn: (message) => printNote(`Warning: ${message}`),
  error: (message) => printNote(`Error: ${message}`),
}

export function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String))
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0))
  const widths = (cells[0] ?? []).map((_, column) => widthOf(column))
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')
  return cells.map((row) => line(row).trimEnd()).join('\n')
}
