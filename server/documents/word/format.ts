import { refusal } from '../refusals.ts'

export type Format = 'docx' | 'doc' | 'word6' | 'rtf'

const compoundFileSignature = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'
const directoryEntryBytes = 128
const encryptedFlag = 0x100
const firstWord97Version = 0xc0

/** What a file is, by its content. Anything but a Word document is refused. */
export function formatOf(file: Uint8Array): Format {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length)
  const start = bytes.toString('latin1', 0, 1024)
  if (bytes.length === 0) throw refusal('emptyFile')
  if (start.startsWith('PK')) return 'docx'
  if (start.startsWith(compoundFileSignature)) return compoundFormat(bytes)
  if (start.startsWith('{\\rtf')) {
    // LibreOffice would read half a file without a word.
    if (!/\}[\s\0]*$/.test(bytes.subarray(-1024).toString('latin1'))) throw refusal('damaged')
    return 'rtf'
  }
  if (start.includes('%PDF-')) throw refusal('pdf')
  throw refusal(/<(!doctype|html|\?xml)|^MIME-Version/i.test(start) ? 'webPage' : 'notWord')
}

/** A .doc, a .xls and an encrypted .docx share one container, and differ in the streams that it holds. */
function compoundFormat(bytes: Buffer): Format {
  const entry = findStream(bytes, 'WordDocument')
  if (entry === null) {
    if (findStream(bytes, 'EncryptedPackage') !== null) throw refusal('password')
    if (findStream(bytes, 'Workbook') !== null) throw refusal('spreadsheet')
    throw refusal(findStream(bytes, 'PowerPoint Document') === null ? 'damaged' : 'presentation')
  }
  const header = findWordHeader(bytes, (bytes.readUInt32LE(entry + 116) + 1) * 2 ** bytes.readUInt16LE(30))
  if (header === null) throw refusal('damaged')
  if (bytes.readUInt16LE(header + 10) & encryptedFlag) throw refusal('password')
  return bytes.readUInt16LE(header + 2) < firstWord97Version ? 'word6' : 'doc'
}

function findStream(bytes: Buffer, name: string): number | null {
  const wanted = Buffer.from(`${name}\0`, 'utf16le')
  for (let at = bytes.indexOf(wanted); at >= 0; at = bytes.indexOf(wanted, at + 1)) {
    if (at % directoryEntryBytes === 0 && at + directoryEntryBytes <= bytes.length) return at
  }
  return null
}

/** A short stream is not where its entry says, but in one of the container's 64-byte sectors. */
function findWordHeader(bytes: Buffer, expected: number): number | null {
  const isHeader = (at: number): boolean => at + 12 <= bytes.length && [0xa5ec, 0xa5dc].includes(bytes.readUInt16LE(at))
  if (isHeader(expected)) return expected
  for (let at = 512; at < bytes.length; at += 64) if (isHeader(at)) return at
  return null
}
