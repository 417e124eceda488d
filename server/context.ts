import { randomBytes } from 'node:crypto'
import { createPrivateFile } from '../db/files.ts'
import type { Lock } from '../db/lock.ts'
import { readMeta } from '../db/meta.ts'
import { openDatabase } from '../db/open.ts'
import type { Db } from '../db/tables.ts'
import type { Config } from './config.ts'
import {
  backUpBeforeUpgrade,
  compactAfterUpgrade,
  createDataFolder,
  lockDataFolder,
  requireDatabase,
} from './data-folder.ts'
import { CipherError, causeOf, isDiskFault, isLockedOut } from './errors.ts'
import type { Installation } from './installation.ts'
import type { Logger } from './logger.ts'
import { outboxTransport } from './mail/outbox.ts'
import type { Transport } from './mail/transport.ts'

export interface Clock {
  now(): number
}

/** All that a service needs from outside. The server, a command or a test builds one. */
export interface Context {
  config: Config
  installation: Installation
  db: Db
  /** Keeps a restore from replacing the database while it is open. */
  lock: Lock
  clock: Clock
  logger: Logger
  /** Keys every token and signature. It is kept in the database, so that links outlive a restore. */
  secret: string
  openTransport(): Promise<Transport>
}

export interface ContextOptions {
  installation: Installation
  logger: Logger
  clock?: Clock
  /** Make the data folder and the database if they are missing. */
  create?: boolean
  /** False leaves the database of an earlier version as it is, for work that needs only its `meta` table. */
  upgrade?: boolean
}

export async function openContext(config: Config, options: ContextOptions): Promise<Context> {
  const { installation, logger, clock = Date, create, upgrade } = options
  if (create) createDataFolder(config)
  else requireDatabase(config)

  const lock = lockDataFolder(config, 'shared')
  try {
    if (create && createPrivateFile(config.databaseFile)) logger.info(`Created the database ${config.databaseFile}`)
    const db = await openDatabase(config.databaseFile, {
      upgrade,
      beforeUpgrade: backUpBeforeUpgrade(config, logger),
      afterUpgrade: compactAfterUpgrade(logger),
    })
    const secret = await readSecret(db)
    return { config, installation, db, lock, clock, logger, secret, openTransport: () => openTransport(config) }
  } catch (error) {
    lock.release()
    if (error instanceof CipherError) throw error
    const code = isLockedOut(error) || isDiskFault(error) ? 'failed' : 'bad_file'
    throw new CipherError(code, `Cannot use the database ${config.databaseFile}: ${causeOf(error)}.`)
  }
}

export async function closeContext(context: Context): Promise<void> {
  await context.db.destroy()
  context.lock.release()
}

async function readSecret(db: Db): Promise<string> {
  const stored = await readMeta(db, 'secret')
  if (stored) return stored
  await db
    .insertInto('meta')
    .values({ key: 'secret', value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  // Read back, since another process may have been first.
  return readSecret(db)
}

async function openTransport({ relay, greetingName, smtpConnections, outboxDir }: Config): Promise<Transport> {
  if (!relay) return outboxTransport(outboxDir)
  const { smtpTransport } = await import('./mail/smtp.ts')
  return smtpTransport(relay, greetingName, smtpConnections)
}
