import { createReadStream, createWriteStream, type ReadStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { constants, createGunzip, createGzip, gunzipSync } from 'node:zlib'

const magic = Buffer.from([0x1f, 0x8b])
/** Each chunk is a trip to the thread pool, and the default of 16 KB makes many. */
const chunkSize = 256 * 1024
/** Enough packed bytes to pass a long file name in gzip's own header. */
const packedStartBytes = 4096

export async function compressFile(from: string, to: string): Promise<void> {
  await pipeline(read(from), createGzip({ chunkSize }), createWriteStream(to, { mode: 0o600 }))
}

/** Throws, with words that can follow a colon, unless the file is whole. */
export async function decompressFile(from: string, to: string): Promise<void> {
  try {
    await pipeline(read(from), createGunzip({ chunkSize }), createWriteStream(to, { mode: 0o600 }))
  } catch (error) {
    throw isBadData(error) ? new Error('it is damaged or cut short (it does not unpack)') : error
  }
}

/** By its content, since a file may have any name. */
export async function isCompressed(path: string): Promise<boolean> {
  return magic.equals(await readBytes(path, magic.length))
}

/** A file's first bytes, unpacked if it is compressed. There are fewer if it ends or is damaged before that. */
export async function readStart(path: string, bytes: number): Promise<Buffer> {
  if (!(await isCompressed(path))) return readBytes(path, bytes)
  try {
    return gunzipSync(await readBytes(path, packedStartBytes), { finishFlush: constants.Z_SYNC_FLUSH }).subarray(
      0,
      bytes,
    )
  } catch (error) {
    if (isBadData(error)) return Buffer.alloc(0)
    throw error
  }
}

function read(path: string): ReadStream {
  return createReadStream(path, { highWaterMark: chunkSize })
}

async function readBytes(path: string, bytes: number): Promise<Buffer> {
  return Buffer.concat(await createReadStream(path, { end: bytes - 1 }).toArray())
}

function isBadData(error: unknown): boolean {
  return error instanceof Error && 'code' in error && ['Z_BUF_ERROR', 'Z_DATA_ERROR'].includes(String(error.code))
}
