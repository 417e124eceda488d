import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { readStart } from './gzip.ts'

// SQLite's own check sees a broken structure, but not a changed letter. So a backup carries a checksum, in the two
// header fields that SQLite leaves to the application, and stays an ordinary database.

const headerBytes = 100
const changeCounterAt = 24
const userVersionAt = 60
const applicationIdAt = 68
const mark = 'CIPH'

export async function seal(path: string): Promise<void> {
  const checksum = await checksumOf(path)
  const file = await open(path, 'r+')
  try {
    await file.write(checksum, 0, checksum.length, userVersionAt)
    await file.write(mark, applicationIdAt)
  } finally {
    await file.close()
  }
}

/** A backup that SQLite has since written to is no longer sealed, so one that was mended on purpose can be restored. */
export async function isSealed(path: string): Promise<boolean> {
  const header = await readStart(path, headerBytes)
  const isMarked = header.toString('latin1', applicationIdAt, applicationIdAt + mark.length) === mark
  return isMarked && header.readUInt32BE(changeCounterAt) === 1
}

export async function isSealBroken(path: string): Promise<boolean> {
  if (!(await isSealed(path))) return false
  const [header, checksum] = [await readStart(path, headerBytes), await checksumOf(path)]
  return !checksum.equals(header.subarray(userVersionAt, userVersionAt + checksum.length))
}

async function checksumOf(path: string): Promise<Buffer> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(path, { start: headerBytes })) hash.update(chunk)
  return hash.digest().subarray(0, 4)
}
