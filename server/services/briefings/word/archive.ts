import { crc32, inflateRawSync } from 'node:zlib'
import { limits } from '../../../../client/shared/limits.ts'
import { systemCode } from '../../../errors.ts'
import { refusal } from './refusals.ts'

export interface Archive {
  has(name: string): boolean
  read(name: string): Buffer | null
}

interface Entry {
  isDeflated: boolean
  checksum: number
  size: number
  packedSize: number
  offset: number
}

const seeZip64 = 0xffffffff

/**
 * Unpacks parts on demand. It counts the bytes that really come out and verifies each checksum,
 * without which a damaged file can be read as different words.
 */
export function openArchive(zip: Buffer): Archive {
  const entries = readDirectory(zip)
  let room = limits.wordUnpackedBytes
  if ([...entries.values()].reduce((sum, { size }) => sum + size, 0) > room) throw refusal('unpackedTooLarge')

  const unpacked = new Map<Entry, Buffer>()
  return {
    has: (name) => entries.has(name.toLowerCase()),
    read(name) {
      const entry = entries.get(name.toLowerCase())
      if (!entry) return null
      const content = unpacked.get(entry) ?? unpack(zip, entry, room)
      if (!unpacked.has(entry)) room -= content.length
      unpacked.set(entry, content)
      return content
    },
  }
}

function readDirectory(zip: Buffer): Map<string, Entry> {
  const end = zip.lastIndexOf('PK\x05\x06')
  if (end < 0) throw refusal('damaged')
  let at = zip.readUInt32LE(end + 16)
  if (at === seeZip64) at = Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06') + 48))

  const entries = new Map<string, Entry>()
  while (zip.toString('latin1', at, at + 4) === 'PK\x01\x02') {
    if (zip.readUInt16LE(at + 8) & 1) throw refusal('password')
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28)
    const extrasEnd = nameEnd + zip.readUInt16LE(at + 30)
    const wide = wideNumbers(zip.subarray(nameEnd, extrasEnd))
    const number = (field: number): number =>
      zip.readUInt32LE(at + field) === seeZip64 ? (wide.shift() ?? 0) : zip.readUInt32LE(at + field)
    const name = zip.toString('utf8', at + 46, nameEnd)
    // A part that is stored under another name is lost, and it may be the one that hides text or holds a marking.
    const entry = { size: number(24), packedSize: number(20), offset: number(42) }
    if (zip.toString('utf8', entry.offset + 30, entry.offset + nameEnd - at - 16) !== name) throw refusal('damaged')
    entries.set(name.replaceAll('\\', '/').toLowerCase(), {
      ...entry,
      isDeflated: zip.readUInt16LE(at + 10) !== 0,
      checksum: zip.readUInt32LE(at + 16),
    })
    at = extrasEnd + zip.readUInt16LE(at + 32)
  }
  if (zip.toString('latin1', at, at + 2) !== 'PK') throw refusal('damaged')
  return entries
}

/** The sizes that ZIP64 keeps in an extra field. Some writers use it for small files too. */
function wideNumbers(extras: Buffer): number[] {
  for (let at = 0; at + 4 <= extras.length; at += 4 + extras.readUInt16LE(at + 2)) {
    if (extras.readUInt16LE(at) !== 1) continue
    const length = extras.readUInt16LE(at + 2) >> 3
    return Array.from({ length }, (_, index) => Number(extras.readBigUInt64LE(at + 4 + index * 8)))
  }
  return []
}

function unpack(zip: Buffer, { isDeflated, checksum, packedSize, offset }: Entry, room: number): Buffer {
  const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28)
  const packed = zip.subarray(start, start + packedSize)
  try {
    const content = isDeflated ? inflateRawSync(packed, { maxOutputLength: Math.max(room, 1) }) : packed
    if (crc32(content) === checksum) return content
  } catch (error) {
    if (systemCode(error) === 'ERR_BUFFER_TOO_LARGE') throw refusal('unpackedTooLarge')
  }
  throw refusal('damaged')
}
