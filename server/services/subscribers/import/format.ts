import { isUtf8 } from 'node:buffer'
import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { limits, megabyte } from '../../../../client/shared/limits.ts'
import { CipherError } from '../../../errors.ts'

type Encoding = 'utf-16' | 'utf-8' | 'windows-1252'

const sampleBytes = 4096
/** By its mark, or by the zero half of every Latin letter. */
const utf16 = /^(\xff\xfe(?!\0\0)|\xfe\xff|([^\0]\0){4}|(\0[^\0]){4})/
const saveAsCsv = 'In Excel, choose File > Save As > CSV UTF-8. Numbers, LibreOffice and Google Sheets export CSV too.'

/** Recognised by their first bytes, since a file's name may be wrong. The first match counts. */
const otherFormats: [RegExp, string][] = [
  [/^PK.*word\//s, 'This is a Word document. Put the addresses in a spreadsheet, and save that as CSV.'],
  [/^PK.*(\[Content_Types\]|xl\/|_rels\/|opendocument|\.iwa)/s, `This is a spreadsheet, not a CSV file. ${saveAsCsv}`],
  [/^\xd0\xcf.\xe0/, `This is a spreadsheet or another Office file, not a CSV file. ${saveAsCsv}`],
  [
    /^(PK[^\t -~]{2}|[^ -~]\x8b)/,
    `This is an archive. Unpack it, and import each CSV file in it. For a spreadsheet: ${saveAsCsv}`,
  ],
  [/^%PDF-/, 'This is a PDF, not a CSV file. Export the list as CSV.'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)\b/i, `This is a web page or XML, not a CSV file. ${saveAsCsv}`],
  [/^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[{"]|\{\\rtf|BEGIN:VCARD)/, 'This is not a CSV file. Export the list as CSV.'],
]

export function fileTooLarge(): CipherError {
  return new CipherError('too_large', `The file is over the limit of ${limits.subscriberFileBytes / megabyte} MB.`)
}

/** Refuses a file that is too large or is no text table, and says how any other is encoded. */
export async function requireText(path: string): Promise<Encoding> {
  const sample = await readSample(path)
  if (utf16.test(sample)) return 'utf-16'

  const refusal = otherFormats.find(([signature]) => signature.test(sample))?.[1]
  if (refusal) throw new CipherError('bad_file', refusal)
  // A stray zero byte turns up in text too.
  if (sample.split('\0').length > 8) throw new CipherError('bad_file', `This is not a CSV file. ${saveAsCsv}`)
  return encodingOfAccents(path)
}

async function readSample(path: string): Promise<string> {
  const file = await open(path)
  try {
    if ((await file.stat()).size > limits.subscriberFileBytes) throw fileTooLarge()
    const { buffer, bytesRead } = await file.read(Buffer.alloc(sampleBytes), 0, sampleBytes, 0)
    return buffer.toString('latin1', 0, bytesRead)
  } finally {
    await file.close()
  }
}

/** The first accent decides for the whole file, so a header's names are never garbled by the rows below. */
async function encodingOfAccents(path: string): Promise<Encoding> {
  for await (const bytes of createReadStream(path, 'latin1')) {
    // Between ASCII characters, so that no letter is cut where one piece of the file ends.
    const [accent] = /^\xef\xbb\xbf|(?<=\p{ASCII})\P{ASCII}+(?=\p{ASCII})/u.exec(bytes) ?? []
    if (accent) return isUtf8(Buffer.from(accent, 'latin1')) ? 'utf-8' : 'windows-1252'
  }
  return 'utf-8'
}
