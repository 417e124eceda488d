import Sqlite from 'better-sqlite3'
import { Kysely, sql } from 'kysely'
import { sqliteDialect } from './dialect.ts'
import { type Migrations, migrate, migrations, pendingMigrations } from './migrate.ts'
import type { Db, Tables } from './tables.ts'

interface OpenOptions {
  known?: Migrations
  /** False leaves the database of an earlier version as it is. */
  upgrade?: boolean
  /** Called before a database that is not new is migrated. If it throws, nothing is changed. */
  beforeUpgrade?(db: Db, firstMigration: string): Promise<void>
  afterUpgrade?(db: Db): Promise<void>
}

/** Takes an existing file as it stands, and writes nothing to it. */
export function connect(path: string): Db {
  return new Kysely<Tables>({ dialect: sqliteDialect(path) })
}

/** Opens an existing file, which may be empty, and brings it up to date. */
export async function openDatabase(path: string, options: OpenOptions = {}): Promise<Db> {
  const { known = migrations, upgrade = true, beforeUpgrade, afterUpgrade } = options
  const db = connect(path)
  try {
    // First, since even the journal mode is written to the file.
    const [pending] = await pendingMigrations(db, known)
    await sql`pragma journal_mode = WAL`.execute(db)

    const isNew = pending === Object.keys(known)[0]
    if (!pending || !(isNew || upgrade)) return db
    if (!isNew) await beforeUpgrade?.(db, pending)
    await migrate(db, known)
    if (!isNew) await afterUpgrade?.(db)
    return db
  } catch (error) {
    await db.destroy()
    throw error
  }
}

/** Moves the write-ahead log into the database and empties it. Returns false if another process is in the way. */
export async function emptyLog(db: Db): Promise<boolean> {
  const { rows } = await sql<{ busy: number }>`pragma main.wal_checkpoint(truncate)`.execute(db)
  return rows[0]?.busy === 0
}

/** Gives the room that rows no longer take back to the disk. It writes the whole database anew, in one transaction. */
export async function compact(db: Db): Promise<void> {
  try {
    await sql`vacuum`.execute(db)
  } finally {
    // Done or not, it has made the log as large as what it wrote.
    await emptyLog(db)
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
