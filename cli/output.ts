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
