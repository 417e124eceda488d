import { crc32 } from 'node:zlib'
import { type Entry, fromBufferPromise } from 'yauzl'
import { limits } from '../../../client/shared/limits.ts'
import { refusal } from '../refusals.ts'

export interface Archive {
  /** The unpacked size of a part, or undefined if there is none. */
  sizeOf(name: string): number | undefined
  read(name: string): Promise<Buffer | null>
}

/** Unpacks parts on demand. yauzl stops at a part's stated size, and the checksum keeps damage from changing words. */
export async function openArchive(file: Buffer): Promise<Archive> {
  // Some gateways pad a file, and yauzl allows nothing after the directory's comment.
  const end = file.lastIndexOf('PK\x05\x06')
  const zip = await fromBufferPromise(file.subarray(0, end + 22 + file.readUInt16LE(end + 20)), {
    decodeStrings: false,
  })
  const entries = new Map<string, Entry>()
  let size = 0
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw refusal('password')
    size += entry.uncompressedSize
    if (size > limits.wordUnpackedBytes) throw refusal('unpackedTooLarge')
    // A part that is listed under another name is lost, and it may be the one that hides text or holds a marking.
    const nameAt = entry.relativeOffsetOfLocalHeader + 30
    if (!file.subarray(nameAt, nameAt + entry.fileNameLength).equals(entry.fileNameRaw)) throw refusal('damaged')
    entries.set(entry.fileNameRaw.toString().replaceAll('\\', '/').toLowerCase(), entry)
  }

  return {
    sizeOf: (name) => entries.get(name.toLowerCase())?.uncompressedSize,
    async read(name) {
      const entry = entries.get(name.toLowerCase())
      if (!entry) return null
      // In memory of its own, so that a picture can be handed on without a copy.
      const content = Buffer.allocUnsafeSlow(entry.uncompressedSize)
      let filled = 0
      for await (const chunk of await zip.openReadStreamPromise(entry)) filled += chunk.copy(content, filled)
      if (crc32(content) !== entry.crc32) throw refusal('damaged')
      return content
    },
  }
}
