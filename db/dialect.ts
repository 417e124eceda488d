import { setTimeout } from 'node:timers/promises'
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely'
import pLimit from 'p-limit'
import { Connection, hasCode } from './connection.ts'

const lockPatienceMs = 5000
/** Well within the rest that a bulk write takes between its transactions. */
const lockPollMs = 3

/** Waits for another process's lock without blocking, and lets this process's reads through meanwhile. */
class WaitingDriver extends SqliteDriver {
  /** Only the first in line polls, so a long line costs no more than a short one. */
  private readonly inLine = pLimit(1)

  constructor(private readonly connection: Connection) {
    super({ database: connection })
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const direct = await super.acquireConnection()
    return {
      executeQuery: <Row>(query: CompiledQuery) =>
        direct.executeQuery<Row>(query).catch((error: unknown) => {
          if (!this.isLockedOut(error)) throw error
          return this.retry(() => direct.executeQuery<Row>(query))
        }),
      streamQuery: (query, chunkSize) => direct.streamQuery(query, chunkSize),
    }
  }

  override releaseConnection(): Promise<void> {
    this.connection.release()
    return super.releaseConnection()
  }

  // A plain BEGIN fails for good if another process writes between its first read and first write.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'))
  }

  // SQLite rolls back by itself on a full disk, and a second rollback's error would hide that cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.connection.isInTransaction) await super.rollbackTransaction(connection)
  }

  /** Such a statement has changed nothing, and no transaction needs the connection kept. */
  private isLockedOut(error: unknown): boolean {
    return hasCode(error, 'SQLITE_BUSY') && !this.connection.isInTransaction
  }

  /** Gives the connection up while it waits, and has it again however it ends. */
  private async retry<Row>(execute: () => Promise<QueryResult<Row>>): Promise<QueryResult<Row>> {
    const deadline = performance.now() + lockPatienceMs
    await this.releaseConnection()
    return this.inLine(async () => {
      for (;;) {
        await super.acquireConnection()
        try {
          return await execute()
        } catch (error) {
          if (!this.isLockedOut(error) || performance.now() > deadline) throw error
        }
        await this.releaseConnection()
        await setTimeout(lockPollMs)
      }
    })
  }
}

class TransactionalAdapter extends SqliteAdapter {
  // True of SQLite, and what makes Kysely wrap a migration in a transaction.
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => new WaitingDriver(new Connection(path)),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  }
}
