import { plainText, type Span } from '../../../../client/shared/briefing.ts'

export const cellPadding = 8
/** Of a digit in the widest font that a mail client falls back on. */
const letterWidth = 8.5
/** Long enough for a CVE id. A hash or a URL has to break anyway. */
const longestUnbrokenWord = 16
const longestUsefulLine = 60

interface Column {
  /** The width in pixels below which its words would break. */
  least: number
  /** The width beyond which more room would not help. */
  most: number
}

/** Estimates from the text, since a mail cannot measure itself. */
export function measureColumns(rows: Span[][][]): Column[] {
  const columns: Column[] = []
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      const text = plainText(cell)
      const word = text.split(/\s+/).reduce((longest, { length }) => Math.max(longest, length), 1)
      const { least, most } = columns[index] ?? { least: 0, most: 0 }
      columns[index] = {
        least: Math.max(least, pixels(Math.min(word, longestUnbrokenWord)), pixels(Math.min(text.length / 5, 16))),
        most: Math.max(most, pixels(Math.min(text.length + 1, longestUsefulLine))),
      }
    }
  }
  return columns
}

export function leastWidth(columns: Column[]): number {
  return columns.reduce((sum, { least }) => sum + least, 0)
}

/** Each column gets what it needs of `room`, and the rest goes to those that can use it. */
export function percentages(columns: Column[], room: number): string[] {
  const width = Math.max(room, leastWidth(columns))
  const spare = width - leastWidth(columns)
  const wanted = columns.reduce((sum, { least, most }) => sum + most - least + 1, 0)
  return columns.map(({ least, most }) => {
    const share = least + (spare * (most - least + 1)) / wanted
    return `${((100 * share) / width).toFixed(1)}%`
  })
}

function pixels(letters: number): number {
  return letters * letterWidth + 2 * cellPadding + 4
}
