import Sqlite from 'better-sqlite3'
import { Kysely } from 'kysely'
import { sqliteDialect } from './dialect.ts'
import { type Migrations, migrate, migrations, pendingMigrations } from './migrate.ts'
import type { Db, Tables } from './tables.ts'

export interface OpenOptions {
  known?: Migrations
  /** Called before a database that is not new is migrated. If it throws, nothing is changed. */
  beforeUpgrade?(db: Db, firstMigration: string): Promise<void>
}

const busyTimeoutMs = 5000

/** Opens an existing file, which may be empty, and brings it up to date. */
export async function openDatabase(path: string, { known = migrations, beforeUpgrade }: OpenOptions = {}): Promise<Db> {
  const file = new Sqlite(path, { fileMustExist: true, timeout: busyTimeoutMs })
  try {
    // Before any pragma, since even the journal mode is written to the file.
    const [pending] = pendingMigrations(file, known)

    file.pragma('journal_mode = WAL')
    // What was answered as stored must survive a power cut.
    file.pragma('synchronous = FULL')
    file.pragma('foreign_keys = ON')
    // Otherwise an erased address could still be read from the file's free space.
    file.pragma('secure_delete = ON')

    const db = new Kysely<Tables>({ dialect: sqliteDialect(file) })
    if (pending && pending !== Object.keys(known)[0]) await beforeUpgrade?.(db, pending)
    if (pending) await migrate(db, known)
    return db
  } catch (error) {
    file.close()
    throw error
  }
}

/**
 * Folds the log that a crash left into the database itself, which changes none of its content. Throws SQLITE_BUSY if
 * anyone else has it open.
 */
export function absorbLog(path: string): void {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 })
  try {
    file.pragma('locking_mode = exclusive')
    file.pragma('wal_checkpoint(truncate)')
  } finally {
    file.close()
  }
}
