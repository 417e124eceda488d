import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { minute } from '../../../../client/shared/durations.ts'
import { limits } from '../../../../client/shared/limits.ts'
import type { Context } from '../../../context.ts'
import { refusal } from '../../../documents/refusals.ts'
import { CipherError, causeOf, systemCode } from '../../../errors.ts'
import type { ReadBriefing } from '../read.ts'
import { type FolderReader, openFolderReader } from './readings.ts'
import { recentFor } from './stale-readings.ts'

interface FolderFile {
  name: string
  size: number
  changedAt: number
}

export type DroppedFile = FolderFile & { document: ReadBriefing }
export type UnreadableFile = FolderFile & { fault: string }

export interface Scan {
  readable: DroppedFile[]
  unreadable: UnreadableFile[]
  /** Names of the files that may still be being saved or copied. */
  settling: string[]
}

const settlesIn = minute
/** Not Word's lock files, nor the hidden ones that macOS and sync programs leave. */
const wordFileName = /^(?!~\$|\.).*\.docx?$/is

/** Reads a folder's recently changed Word files. With `remember`, the next scan is spared those that stay the same. */
export async function scanFolder(context: Context, folder: string, { remember }: { remember: boolean }): Promise<Scan> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw new CipherError('bad_file', `Cannot read the folder ${folder}: ${causeOf(error)}.`)
  })
  const reader = await openFolderReader(context, folder)
  const scan: Scan = { readable: [], unreadable: [], settling: [] }
  for (const name of names.filter((name) => wordFileName.test(name)).sort()) {
    const path = join(folder, name)
    const stats = await stat(path).catch(() => null)
    if (!stats?.isFile()) continue
    const age = context.clock.now() - stats.mtimeMs
    // A file server's clock may be ahead of ours.
    if (Math.abs(age) < settlesIn) scan.settling.push(name)
    else if (age < recentFor) await read(reader, path, { name, size: stats.size, changedAt: stats.mtimeMs }, scan)
  }
  if (remember) await reader.remember()
  return scan
}

async function read(reader: FolderReader, path: string, file: FolderFile, scan: Scan): Promise<void> {
  try {
    if (file.size > limits.wordFileBytes) throw refusal('fileTooLarge')
    scan.readable.push({ ...file, document: await reader.read(await readFile(path)) })
  } catch (error) {
    // Word saves by renaming, so a file may be gone for a moment.
    if (systemCode(error) === 'ENOENT') return
    const fault = error instanceof CipherError ? error.message : `It cannot be opened: ${causeOf(error)}.`
    scan.unreadable.push({ ...file, fault })
  }
}
