import { existsSync } from 'node:fs'
import { mkdir, readdir, realpath, rm, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { sql } from 'kysely'
import { z } from 'zod'
import { day } from '../../../client/shared/durations.ts'
import { writeBackup } from '../../../db/backup.ts'
import { timeStamp } from '../../../db/files.ts'
import { isCompressed } from '../../../db/gzip.ts'
import { readMeta, writeMeta } from '../../../db/meta.ts'
import { isSealed } from '../../../db/seal.ts'
import type { Context } from '../../context.ts'
import { CipherError, causeOf, isDiskFault, systemCode } from '../../errors.ts'

interface Backup {
  file: string
  bytes: number
  /** Older backups that made way for it. */
  removed: string[]
}

export interface BackupOptions {
  /** In a folder, only this many stay, compressed or not. */
  keep?: number
  compress?: boolean
}

const lastBackup = z.object({ file: z.string(), at: z.number() })
const datedName = /^cipher-\d{4}-\d\d-\d\dT\d{6}Z\.db(\.gz)?$/
const unfinishedName = /^cipher-\d{4}-\d\d-\d\dT\d{6}Z\.db(\.gz)?\.\d+\.partial(-\w+)?$/

/** `target` is a file, or a folder that gets a dated one. */
export async function backUp(
  context: Context,
  target: string,
  { keep, compress }: BackupOptions = {},
): Promise<Backup> {
  const isFolder = target.endsWith(sep) || (await stat(target).catch(() => null))?.isDirectory()
  if (keep !== undefined && (!isFolder || keep < 1)) {
    throw new CipherError('invalid_input', '--keep needs a folder to back up into, and a count of at least 1.')
  }
  const name = `cipher-${timeStamp(context.clock.now())}.db${compress ? '.gz' : ''}`
  const file = isFolder ? resolve(target, name) : resolve(target)
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    await requireReplaceable(context, file)
    if (keep) await removeUnfinished(context, dirname(file))
    await writeBackup(context.db, file, { compress })
  } catch (error) {
    const isBadPath = !isDiskFault(error) && (error instanceof CipherError || systemCode(error)?.startsWith('E'))
    throw new CipherError(isBadPath ? 'bad_file' : 'failed', `Cannot back up to ${file}: ${causeOf(error)}.`)
  }
  await recordBackup(context, file)
  return { file, bytes: (await stat(file)).size, removed: keep ? await removeOlder(file, keep) : [] }
}

export async function findLastBackup({ db }: Context): Promise<z.infer<typeof lastBackup> | null> {
  const stored = await readMeta(db, 'last_backup')
  return stored ? lastBackup.parse(JSON.parse(stored)) : null
}

/** In a restore. A backup knows only of the one before it, and the doctor would take that for the latest. */
export async function carryLastBackup({ db }: Context): Promise<void> {
  await sql`
    insert into main.meta (key, value) select key, value from replaced.meta where key = 'last_backup'
    on conflict do update set value = excluded.value`.execute(db)
}

/** The bytes of a backup, and of it together with the dated ones beside it. */
export async function measureBackups(file: string): Promise<{ newest: number; total: number; isCompressed: boolean }> {
  const sizes = await Promise.all([file, ...(await listOthers(file))].map(async (path) => (await stat(path)).size))
  return {
    newest: sizes[0] ?? 0,
    total: sizes.reduce((sum, size) => sum + size),
    isCompressed: await isCompressed(file),
  }
}

/** A mistyped path must not overwrite anything but an earlier backup. */
async function requireReplaceable({ config }: Context, file: string): Promise<void> {
  const isInDataFolder = (await realpath(dirname(file))) === (await realpath(config.dataDir))
  if (isInDataFolder && /^cipher\.(env|lock|db(-\w+)?)$/.test(basename(file))) {
    throw new CipherError('bad_file', "it is one of Cipher's own files")
  }
  if (!existsSync(file)) return
  const existing = await stat(file)
  if (existing.isFile() && (existing.size === 0 || (await isSealed(file)))) return
  throw new CipherError('bad_file', 'it already exists, and is not an earlier backup')
}

async function recordBackup({ db, clock, logger }: Context, file: string): Promise<void> {
  try {
    const value = JSON.stringify({ file, at: clock.now() })
    await writeMeta(db, 'last_backup', value)
  } catch (error) {
    // When the data folder's disk is full, a backup to another is needed all the more.
    logger.warn(`The backup is sound, but the database could not take note of it: ${causeOf(error)}.`)
  }
}

async function removeOlder(newest: string, keep: number): Promise<string[]> {
  const surplus = (await listOthers(newest)).slice(keep - 1)
  for (const file of surplus) await rm(file)
  return surplus
}

/** The dated backups in this one's folder, newest first. */
async function listOthers(file: string): Promise<string[]> {
  const names = (await readdir(dirname(file))).filter((name) => datedName.test(name) && name !== basename(file))
  return names
    .sort()
    .reverse()
    .map((name) => join(dirname(file), name))
}

/** A backup that was killed leaves a file as large as the database. A recent one may still be being written. */
async function removeUnfinished({ clock }: Context, folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => unfinishedName.test(name))) {
    const changedAt = (await stat(join(folder, name)).catch(() => null))?.mtimeMs
    if (changedAt && changedAt < clock.now() - day) await rm(join(folder, name), { force: true })
  }
}
