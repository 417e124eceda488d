import { isUtf8 } from 'node:buffer'
import { createReadStream } from 'node:fs'
import { type Encoding, requireText } from './format.ts'

// Node's own decoder reads this range as Latin-1 in some versions.
const windows1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'
const endOfFileMark = '\x1a'
const longestHeldBack = 1024 * 1024

/** A file's text in pieces, with every line ended by a plain line feed. */
export async function* readText(path: string): AsyncGenerator<string> {
  let rest = ''
  for await (const piece of decode(path, await requireText(path))) {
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

async function* decode(path: string, encoding: Encoding): AsyncGenerator<string> {
  const chunks: AsyncIterable<Buffer> = createReadStream(path)
  if (encoding !== 'bytes') {
    const decoder = new TextDecoder(encoding)
    for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true })
    return
  }

  let rest = Buffer.alloc(0)
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk])
    const wholeLines = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1
    const end = bytes.length > longestHeldBack ? bytes.length : wholeLines
    yield decodeLines(bytes.subarray(0, end))
    rest = bytes.subarray(end)
  }
  yield decodeLines(rest)
}

/** Each line is UTF-8 if it can be, and Windows-1252 if not, since lists get pasted together from both. */
function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const own = Buffer.from(line, 'latin1')
    if (isUtf8(own)) return own.toString()
    return line.replace(/[\x80-\x9f]/g, (letter) => windows1252.charAt(letter.charCodeAt(0) - 0x80))
  })
}
