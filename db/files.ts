import { chownSync, existsSync, statSync, writeFileSync } from 'node:fs'
import { chmod, copyFile, open, rename } from 'node:fs/promises'
import { dirname } from 'node:path'

/** SQLite would create the file readable by everyone. Returns false if it is already there. */
export function createPrivateFile(path: string): boolean {
  if (existsSync(path)) return false
  writeFileSync(path, '', { flag: 'a', mode: 0o600 })
  giveToOwnerOf(dirname(path), path)
  return true
}

/** What root makes in the service user's folder would otherwise lock the server out. */
export function giveToOwnerOf(folder: string, path: string): void {
  if (process.getuid?.() !== 0) return
  const { uid, gid } = statSync(folder)
  if (uid !== 0) chownSync(path, uid, gid)
}

/** For a database that nobody has open. After a crash its latest changes are in the log beside it. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  for (const suffix of existsSync(`${from}-wal`) ? ['', '-wal'] : ['']) {
    await copyFile(from + suffix, to + suffix)
    await chmod(to + suffix, 0o600)
  }
}

/** Even after a power cut, `to` is either what it was or the whole new file. */
export async function moveIntoPlace(from: string, to: string): Promise<void> {
  await flush(from)
  await rename(from, to)
  await flush(dirname(to))
}

export async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r')
  try {
    await handle.sync()
  } finally {
    await handle.close()
  }
}

/** The time as part of a file name, such as 2027-03-13T080000Z. */
export function timeStamp(time: number): string {
  return new Date(time).toISOString().replace(/:|\.\d+/g, '')
}
