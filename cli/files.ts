import { createReadStream } from 'node:fs'
import { CipherError, causeOf, isDiskFault } from '../server/errors.ts'

/** Reads at most one byte past the limit, which is enough for the reader to refuse it. A pipe works too. */
export async function readUpTo(path: string, limit: number): Promise<Buffer> {
  try {
    return Buffer.concat(await createReadStream(path, { end: limit }).toArray())
  } catch (error) {
    throw new CipherError('bad_file', `Cannot read ${path}: ${causeOf(error)}.`)
  }
}

/** A full disk is a failure, and anything else is a fault of the path. */
export function cannotWrite(path: string, error: unknown): CipherError {
  return new CipherError(isDiskFault(error) ? 'failed' : 'bad_file', `Cannot write ${path}: ${causeOf(error)}.`)
}

/** Services do not know a file's name, so it is put in front of what they say about the file. */
export async function withPathInErrors<Result>(path: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work
  } catch (error) {
    if (!(error instanceof CipherError) || (error.code !== 'bad_file' && error.code !== 'too_large')) throw error
    throw new CipherError(error.code, `${path}: ${error.message}`)
  }
}
