import { mkdir, rm, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { sql } from 'kysely'
import { requireEveryTable, unpackBackup } from '../../../db/backup.ts'
import { emptyLog } from '../../../db/open.ts'
import type { Config } from '../../config.ts'
import { type ContextOptions, closeContext, openContext } from '../../context.ts'
import { createDataFolder, lockDataFolder } from '../../data-folder.ts'
import { CipherError, causeOf, isDiskFault } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { raiseAlert } from '../alerts.ts'
import { recordAudit } from '../audit.ts'
import { type CarryOver, carryOver } from './carry-over/carry-over.ts'
import { type HeldByRestore, holdUnfinishedWork } from './hold-unfinished.ts'
import { swapDatabase } from './swap.ts'

interface RestoreRequest extends Pick<ContextOptions, 'installation' | 'logger'> {
  file: string
  actor: string
}

export interface Restored extends CarryOver {
  database: string
  /** The folder that holds the replaced database, if there was one. */
  kept: string | null
  held: HeldByRestore
}

/** All the work is done on a copy, which takes the database's place in one step. Until then nothing has changed. */
export async function restoreBackup(config: Config, request: RestoreRequest): Promise<Restored> {
  const file = resolve(request.file)
  await explainingFailure(file, () => requireOtherFile(config, file))
  createDataFolder(config)
  const lock = lockDataFolder(config, 'exclusive')
  const workFolder = join(config.dataDir, 'restoring')
  const draft = { ...config, dataDir: workFolder, databaseFile: join(workFolder, 'cipher.db') }
  try {
    // A restore that was killed leaves its folder behind.
    await rm(workFolder, { recursive: true, force: true })
    await mkdir(workFolder, { mode: 0o700 })
    await explainingFailure(file, () => unpackBackup(file, draft.databaseFile))
    const outcome = await explainingFailure(file, () => prepare(draft, config.databaseFile, { ...request, file }))
    return { database: config.databaseFile, kept: await swapDatabase(config, draft.databaseFile), ...outcome }
  } finally {
    await rm(workFolder, { recursive: true, force: true })
    lock.release()
  }
}

async function requireOtherFile({ databaseFile }: Config, file: string): Promise<void> {
  const [backup, database] = [await stat(file), await stat(databaseFile).catch(() => null)]
  if (!backup.isFile()) throw new Error(backup.isDirectory() ? 'it is a folder' : 'it is not a file')
  if (backup.ino === database?.ino && backup.dev === database.dev) throw new Error('it is the database itself')
}

async function prepare(
  draft: Config,
  replaced: string,
  request: RestoreRequest,
): Promise<CarryOver & { held: HeldByRestore }> {
  const { file, actor, installation } = request
  // What would be logged is about the copy, and the caller is told all that matters.
  const logger = { ...request.logger, info: () => undefined, warn: () => undefined }
  const context = await openContext(draft, { installation, logger })
  try {
    await requireEveryTable(context.db)
    const outcome = await carryOver(context, replaced)
    const held = await transact(context, async (context) => {
      const held = await holdUnfinishedWork(context, outcome.in_doubt)
      if (outcome.warnings.length > 0) await raiseAlert(context, 'restore_incomplete', outcome.warnings.join(' '))
      await recordAudit(context, actor, 'database.restore', { file, carried: outcome.carried, held })
      // The backup's seal, which says nothing about a database in use.
      await sql`pragma application_id = 0`.execute(context.db)
      return held
    })
    // Closing would do this too, but would keep quiet about a full disk and leave the work in a log that is not moved.
    await emptyLog(context.db)
    return { ...outcome, held }
  } finally {
    await closeContext(context)
  }
}

async function explainingFailure<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    const code = error instanceof CipherError ? error.code : isDiskFault(error) ? 'failed' : 'bad_file'
    throw new CipherError(code, `Cannot restore ${file}: ${causeOf(error).replace(/\.$/, '')}. Nothing was changed.`)
  }
}
