import { existsSync, statSync } from 'node:fs'
import { copyFile, link, mkdtemp, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { flush, giveToOwnerOf, moveIntoPlace, timeStamp } from '../../../db/files.ts'
import { absorbLog } from '../../../db/open.ts'
import type { Config } from '../../config.ts'
import { CipherError, systemCode } from '../../errors.ts'

/** Puts the draft in the database's place. Returns the folder that keeps the old one, which is a data folder too. */
export async function swapDatabase(config: Config, draft: string): Promise<string | null> {
  giveToOwnerOf(config.dataDir, draft)
  const kept = await setAside(config)
  await moveIntoPlace(draft, config.databaseFile)
  return kept
}

async function setAside({ dataDir, databaseFile }: Config): Promise<string | null> {
  try {
    // So that the old database is whole without its log, should this process die before the swap.
    if (statSync(databaseFile).size > 0) absorbLog(databaseFile)
  } catch (error) {
    // The folder's lock misses another program, and a server whose lock file someone took for stale and deleted.
    if (systemCode(error) === 'SQLITE_BUSY') {
      throw new CipherError('conflict', `A server or another program has ${databaseFile} open. Stop it first.`)
    }
    // One that is missing or damaged is kept as it is.
  }
  const files = ['', '-wal', '-shm', '-journal'].map((suffix) => databaseFile + suffix).filter(existsSync)
  if (files.length === 0) return null

  const folder = await mkdtemp(join(dataDir, `replaced-${timeStamp(Date.now())}-`))
  giveToOwnerOf(dataDir, folder)
  for (const file of files) {
    const kept = join(folder, basename(file))
    // The database stays until the draft takes its name. Its log must go, or SQLite would replay it over the draft.
    if (file === databaseFile) await link(file, kept).catch(() => copyFile(file, kept))
    else await rename(file, kept)
    await flush(kept)
  }
  await flush(folder)
  return folder
}
