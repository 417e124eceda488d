import { rename, rm, stat, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { withByteOrderMark } from '../server/csv.ts'
import { CipherError, systemCode } from '../server/errors.ts'
import { cannotWrite } from './files.ts'
import type { Invocation } from './invocation.ts'

/** Sends an export to `out`, or to standard output. */
export async function writeCsv(invocation: Invocation, csv: AsyncIterable<string>, out?: string): Promise<void> {
  if (out !== undefined) {
    await writeWhole(invocation, resolve(out), csv)
    return invocation.print({ file: resolve(out) }, `Wrote ${resolve(out)}`)
  }
  if (invocation.json) throw new CipherError('invalid_input', 'An export is CSV, so --json also needs --out FILE.')
  await pipeline(csv, process.stdout, { end: false }).catch((error: unknown) => {
    if (systemCode(error) !== 'EPIPE') throw error
  })
}

/** Written beside the file and renamed, so that a failure never leaves half an export in place of a whole one. */
async function writeWhole({ config }: Invocation, path: string, csv: AsyncIterable<string>): Promise<void> {
  if (path === config.settingsFile || path.startsWith(config.databaseFile)) {
    throw new CipherError('invalid_input', `${path} is one of Cipher's own files. Choose another name.`)
  }
  const existing = await stat(path).catch(() => null)
  // A device or a pipe must be written to, not replaced.
  const target = existing && !existing.isFile() ? path : `${path}.${process.pid}.partial`
  try {
    await writeFile(target, withByteOrderMark(csv), { mode: 0o600 })
    if (target !== path) await rename(target, path)
  } catch (error) {
    if (target !== path) await rm(target, { force: true }).catch(() => undefined)
    throw cannotWrite(path, error)
  }
}
