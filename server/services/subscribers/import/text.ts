import { isAscii, isUtf8 } from 'node:buffer'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import iconv from 'iconv-lite'
import { requireText } from './format.ts'

const endOfFileMark = '\x1a'

/** A file's text in pieces, with every line ended by a plain line feed. */
export async function* readText(path: string): AsyncGenerator<string> {
  // Not TextDecoder, which reads Windows-1252 as Latin-1 in some versions of Node.
  const decoder = iconv.decodeStream(await requireText(path))
  let rest = ''
  // A failure also ends the iteration, and is thrown there.
  for await (const piece of pipeline(createReadStream(path), decoder, () => undefined)) {
    const text = rest + piece
    // The line feed that belongs to a last carriage return may be in the next piece.
    rest = /\r{1,2}$/.exec(text.slice(-2))?.[0] ?? ''
    yield text
      .slice(0, text.length - rest.length)
      .replace(/\r\r\n|\r\n?/g, '\n')
      .replaceAll('\ufeff', '')
      .replaceAll(endOfFileMark, '')
  }
}

/** Whether a cell was saved in another encoding than its file: "bücher" then reads as "b�cher" or "bÃ¼cher". */
export function isGarbled(cell: string): boolean {
  if (!/\P{ASCII}/u.test(cell)) return false
  // A last Â or Ã is the first half of a letter, whose second half was trimmed as a no-break space.
  if (/\ufffd|[ÂÃ]$/.test(cell)) return true
  const bytes = iconv.encode(cell, 'windows-1252')
  return !isAscii(bytes) && isUtf8(bytes)
}
