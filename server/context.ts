import { randomBytes } from 'node:crypto'
import { closeSync, mkdirSync, openSync, statSync } from 'node:fs'
import { openDatabase } from '../db/open.ts'
import type { Db } from '../db/tables.ts'
import type { Config } from './config.ts'
import { CipherError, causeOf, systemCode } from './errors.ts'
import type { Installation } from './installation.ts'
import type { Logger } from './logger.ts'
import { outboxTransport } from './mail/outbox.ts'
import type { Transport } from './mail/transport.ts'
import { createSettingsFile } from './settings/file.ts'

export interface Clock {
  now(): number
}

/** All that a service needs from outside. The server, a command or a test builds one. */
export interface Context {
  config: Config
  installation: Installation
  db: Db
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
}

export async function openContext(config: Config, options: ContextOptions): Promise<Context> {
  const { installation, logger, clock = Date, create } = options
  if (create) createDataFolder(config, logger)
  else requireDatabase(config.databaseFile)

  try {
    const db = await openDatabase(config.databaseFile)
    const secret = await readSecret(db)
    return { config, installation, db, clock, logger, secret, openTransport: () => openTransport(config) }
  } catch (error) {
    const code = systemCode(error) === 'SQLITE_BUSY' ? 'failed' : 'bad_file'
    throw new CipherError(code, `Cannot use the database ${config.databaseFile}: ${causeOf(error)}.`)
  }
}

export async function closeContext(context: Context): Promise<void> {
  await context.db.destroy()
}

function requireDatabase(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.size) return
  } catch (error) {
    throw new CipherError('bad_file', `Cannot use the database ${path}: ${causeOf(error)}.`)
  }
  throw new CipherError(
    'bad_file',
    `There is no database at ${path}. Name the data folder with --data-dir, or create one with "cipher serve".`,
  )
}

function createDataFolder({ dataDir, databaseFile, settingsFile }: Config, logger: Logger): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    createSettingsFile(settingsFile)
    if (statSync(databaseFile, { throwIfNoEntry: false })) return
    // SQLite would create the file readable by everyone.
    closeSync(openSync(databaseFile, 'a', 0o600))
    logger.info(`Created the database ${databaseFile}`)
  } catch (error) {
    throw new CipherError('bad_setting', `Cannot write to the data folder ${dataDir}: ${causeOf(error)}.`)
  }
}

async function readSecret(db: Db): Promise<string> {
  const stored = await db.selectFrom('meta').select('value').where('key', '=', 'secret').executeTakeFirst()
  if (stored) return stored.value
  await db
    .insertInto('meta')
    .values({ key: 'secret', value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  // Read back, since another process may have been first.
  return readSecret(db)
}

async function openTransport({ relay, smtpConnections, outboxDir }: Config): Promise<Transport> {
  if (!relay) return outboxTransport(outboxDir)
  const { smtpTransport } = await import('./mail/smtp.ts')
  return smtpTransport(relay, smtpConnections)
}
