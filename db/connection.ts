import Sqlite from 'better-sqlite3'
import type { SqliteDatabase, SqliteStatement } from 'kysely'

const maxCachedStatements = 200

/** A database file, opened on first use. It never waits for a lock, since that would block the event loop. */
export class Connection implements SqliteDatabase {
  private file: Sqlite.Database | null = null
  private isExclusive = false
  private isClosed = false
  /** Kysely prepares every query anew, and the native memory of each is only freed by a later garbage collection. */
  private readonly statements = new Map<string, SqliteStatement>()

  constructor(private readonly path: string) {}

  get isInTransaction(): boolean {
    return this.file?.inTransaction ?? false
  }

  prepare(sql: string): SqliteStatement {
    const cached = this.statements.get(sql)
    if (cached) return cached
    if (this.statements.size >= maxCachedStatements) this.statements.clear()
    this.file ??= this.open()
    const statement = this.file.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }

  /** Call it after each query or transaction. An exclusive file is closed, so that other processes get their turn. */
  release(): void {
    if (this.isExclusive) this.closeFile()
  }

  close(): void {
    this.isClosed = true
    this.closeFile()
  }

  private closeFile(): void {
    this.file?.close()
    this.file = null
    this.isExclusive = false
    this.statements.clear()
  }

  /**
   * Processes share a database through its `-shm` file, for which a full disk has no room. SQLite can do without that
   * file while one process has the database to itself. Each use tries the shared way first, so freeing space is enough.
   */
  private open(): Sqlite.Database {
    if (this.isClosed) throw new Error('the database has been closed')
    try {
      return openFile(this.path, 'normal')
    } catch (error) {
      if (!hasCode(error, 'SQLITE_IOERR_SHM')) throw error
      const file = openFile(this.path, 'exclusive')
      this.isExclusive = true
      return file
    }
  }
}

/** Whether SQLite failed with this code, or with one that extends it. */
export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith(code)
}

/** Reads the file, and writes nothing to it. */
function openFile(path: string, lockingMode: 'normal' | 'exclusive'): Sqlite.Database {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 })
  try {
    file.pragma(`locking_mode = ${lockingMode}`)
    file.pragma('schema_version')
    // What was answered as stored must survive a power cut.
    file.pragma('synchronous = FULL')
    file.pragma('foreign_keys = ON')
    // Otherwise an erased address could still be read from the file's free space.
    file.pragma('secure_delete = ON')
    return file
  } catch (error) {
    file.close()
    throw error
  }
}
