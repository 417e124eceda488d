import type Sqlite from 'better-sqlite3'
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
} from 'kysely'

const maxCachedStatements = 200

class ImmediateDriver extends SqliteDriver {
  // A plain BEGIN fails at once, without waiting, if another process writes between its first read and first write.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'))
  }

  constructor(private readonly file: Sqlite.Database) {
    super({ database: withStatementCache(file) })
  }

  // SQLite rolls back by itself on a full disk, and a second rollback's error would hide that cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.file.inTransaction) await super.rollbackTransaction(connection)
  }
}

class TransactionalAdapter extends SqliteAdapter {
  // True of SQLite, and what makes Kysely wrap a migration in a transaction.
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

/** Kysely prepares every query anew, and the native memory of each is only freed by a later garbage collection. */
function withStatementCache(file: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>()
  return {
    close: () => file.close(),
    prepare(sql: string): SqliteStatement {
      const cached = statements.get(sql)
      if (cached) return cached
      if (statements.size >= maxCachedStatements) statements.clear()
      const statement = file.prepare(sql)
      statements.set(sql, statement)
      return statement
    },
  }
}

export function sqliteDialect(file: Sqlite.Database): Dialect {
  return {
    createDriver: () => new ImmediateDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  }
}
