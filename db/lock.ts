import Sqlite from 'better-sqlite3'

export interface Lock {
  release(): void
}

const patienceMs = 2000

/**
 * Node has no file locks, so this borrows SQLite's, on an empty file. They reach across containers, and end with the
 * process however it dies. Null means that another process is in the way.
 */
export function takeLock(path: string, kind: 'shared' | 'exclusive'): Lock | null {
  const file = new Sqlite(path, { fileMustExist: true, timeout: patienceMs })
  try {
    file.pragma('journal_mode = memory')
    file.exec(kind === 'shared' ? 'begin; select count(*) from sqlite_master' : 'begin exclusive')
    return { release: () => file.close() }
  } catch (error) {
    file.close()
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return null
    throw error
  }
}
