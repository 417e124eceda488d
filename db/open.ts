import Sqlite from 'better-sqlite3'
import { Kysely } from 'kysely'
import { sqliteDialect } from './dialect.ts'
import { type Migrations, migrate, migrations } from './migrate.ts'
import type { Db, Tables } from './tables.ts'

const busyTimeoutMs = 5000

/** Opens an existing file, which may be empty, and brings it up to date. */
export async function openDatabase(path: string, known: Migrations = migrations): Promise<Db> {
  const file = new Sqlite(path, { fileMustExist: true, timeout: busyTimeoutMs })
  try {
    // Before any pragma, since even the journal mode is written to the file.
    const applied = appliedMigrations(file)
    const unknown = applied.find((name) => !Object.hasOwn(known, name))
    if (unknown) throw new Error(`it was written by a newer version of Cipher (migration ${unknown}), so upgrade first`)

    file.pragma('journal_mode = WAL')
    // What was answered as stored must survive a power cut.
    file.pragma('synchronous = FULL')
    file.pragma('foreign_keys = ON')
    // Otherwise an erased address could still be read from the file's free space.
    file.pragma('secure_delete = ON')

    const db = new Kysely<Tables>({ dialect: sqliteDialect(file) })
    if (applied.length < Object.keys(known).length) await migrate(db, known)
    return db
  } catch (error) {
    file.close()
    throw error
  }
}

function appliedMigrations(file: Sqlite.Database): string[] {
  const tables = file.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all()
  if (tables.length === 0) return []
  if (!tables.includes('kysely_migration')) throw new Error('it belongs to another program')
  return file.prepare<[], string>('select name from kysely_migration').pluck().all()
}
