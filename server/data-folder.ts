import { accessSync, chmodSync, constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { writeBackup } from '../db/backup.ts'
import { createPrivateFile, giveToOwnerOf } from '../db/files.ts'
import { type Lock, takeLock } from '../db/lock.ts'
import { compact } from '../db/open.ts'
import type { Db } from '../db/tables.ts'
import type { Config } from './config.ts'
import { CipherError, causeOf, isDiskFault } from './errors.ts'
import type { Logger } from './logger.ts'
import { createSettingsFile } from './settings/file.ts'

export function requireDatabase({ databaseFile }: Config): void {
  try {
    if (statSync(databaseFile, { throwIfNoEntry: false })?.size) return
  } catch (error) {
    throw new CipherError('bad_file', `Cannot use the database ${databaseFile}: ${causeOf(error)}.`)
  }
  throw new CipherError(
    'bad_file',
    `There is no database at ${databaseFile}. Name the data folder with --data-dir, or create one with "cipher serve".`,
  )
}

export function createDataFolder({ dataDir, databaseFile, settingsFile }: Config): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    if (!existsSync(databaseFile)) makePrivate(dataDir)
    if (existsSync(settingsFile)) return
    createSettingsFile(settingsFile)
    giveToOwnerOf(dataDir, settingsFile)
  } catch (error) {
    // A site that has its database can start without a settings file to fill in.
    if (isDiskFault(error) && existsSync(databaseFile)) return
    throw cannotWrite(`the data folder ${dataDir}`, error)
  }
}

/** Whatever opens the database shares this lock. A restore needs it alone. */
export function lockDataFolder({ dataDir, databaseFile }: Config, kind: 'shared' | 'exclusive'): Lock {
  const lockFile = join(dataDir, 'cipher.lock')
  // SQLite would quietly open them for reading only, and fail at the first write.
  requireWritable(dataDir, `the data folder ${dataDir}`)
  for (const file of [databaseFile, lockFile].filter(existsSync)) requireWritable(file, file)

  createPrivateFile(lockFile)
  const lock = takeLock(lockFile, kind)
  if (lock) return lock
  if (kind === 'shared') throw new CipherError('failed', `A restore is under way in ${dataDir}. Try again after it.`)
  throw new CipherError('conflict', `A server or another command is running on ${dataDir}. Stop it first.`)
}

/** The file is named after the migration, so an upgrade that fails again and again does not fill the disk. */
export function backUpBeforeUpgrade({ dataDir }: Config, logger: Logger): (db: Db, migration: string) => Promise<void> {
  return async (db, migration) => {
    const folder = join(dataDir, 'backups')
    const file = join(folder, `before-${migration}.db`)
    try {
      if (mkdirSync(folder, { recursive: true, mode: 0o700 })) giveToOwnerOf(dataDir, folder)
      await writeBackup(db, file)
    } catch (error) {
      const message = `The database was not upgraded, since it cannot first be backed up to ${file}: ${causeOf(error)}.`
      throw new CipherError('failed', message)
    }
    logger.info(`Backed up the database to ${file} before upgrading it`)
  }
}

/** The upgrade stands even if this fails, since the database is only larger than it need be. */
export function compactAfterUpgrade(logger: Logger): (db: Db) => Promise<void> {
  return (db) =>
    compact(db).catch((error: unknown) =>
      logger.warn(`The database was upgraded, but could not be made smaller: ${causeOf(error)}.`),
    )
}

/** Closes an existing data folder to other users, unless it holds other things too, as a home folder would. */
function makePrivate(folder: string): void {
  const { mode, uid } = statSync(folder)
  const isOurs = uid === process.getuid?.() && readdirSync(folder).every((name) => /^cipher\.(env|lock)$/.test(name))
  if (isOurs && mode & 0o077) chmodSync(folder, mode & 0o700)
}

function requireWritable(path: string, name: string): void {
  try {
    accessSync(path, constants.R_OK | constants.W_OK)
  } catch (error) {
    throw cannotWrite(name, error)
  }
}

function cannotWrite(name: string, error: unknown): CipherError {
  return new CipherError(isDiskFault(error) ? 'failed' : 'bad_setting', `Cannot write to ${name}: ${causeOf(error)}.`)
}
