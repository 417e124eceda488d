import Sqlite from 'better-sqlite3'
import { hasCode } from './connection.ts'
import { createPrivateFile } from './files.ts'

/**
 * Copies every row of these tables that can still be read from a damaged database into a new one, with new indexes.
 * Returns the tables that lost rows. SQLite's own recovery is not part of the library that Node has.
 */
export function salvageTables(damagedPath: string, newPath: string, tables: string[]): string[] {
  createPrivateFile(newPath)
  const [from, to] = [new Sqlite(damagedPath, { fileMustExist: true }), new Sqlite(newPath)]
  try {
    // Otherwise SQLite reads nothing from a file that is shorter than its header says.
    from.unsafeMode().pragma('writable_schema = ON')
    to.pragma('foreign_keys = OFF')
    const schema = readSchema(from)
    return to.transaction(() => tables.filter((table) => !salvageTable(from, to, table, schema)))()
  } finally {
    from.close()
    to.close()
  }
}

interface Schema {
  /** Tables and indexes, in the order in which they were made. */
  entries: { tbl_name: string; sql: string }[]
  isWhole: boolean
}

function readSchema(file: Sqlite.Database): Schema {
  const entries: Schema['entries'] = []
  const select = "select tbl_name, sql from sqlite_master where type in ('table', 'index') and sql is not null"
  const isWhole = survivesDamage(() => {
    for (const entry of file.prepare<[], Schema['entries'][number]>(select).iterate()) entries.push(entry)
  })
  return { entries, isWhole }
}

/** Returns whether it got every row. */
function salvageTable(from: Sqlite.Database, to: Sqlite.Database, table: string, schema: Schema): boolean {
  const statements = schema.entries.filter(({ tbl_name }) => tbl_name === table).map(({ sql }) => sql)
  // Nothing is lost if an earlier version did not have it yet.
  if (statements.length === 0) return schema.isWhole
  // SQLite makes this one itself, and has filled it from the rows so far.
  to.exec(table === 'sqlite_sequence' ? 'delete from sqlite_sequence' : statements.join(';'))

  const copier = new RowCopier(from, to, table)
  if (/without rowid/i.test(statements[0] ?? '')) copier.copyFromBothEnds()
  else copier.copyAroundGaps()
  return copier.isWhole
}

/** Returns false if the work met a damaged page, or a value that its column cannot hold. */
function survivesDamage(work: () => unknown): boolean {
  try {
    work()
    return true
  } catch (error) {
    if (hasCode(error, 'SQLITE_CORRUPT') || hasCode(error, 'SQLITE_CONSTRAINT')) return false
    throw error
  }
}

/** A query stops at the first damaged page, so the rows behind it are reached from another side. */
class RowCopier {
  isWhole = true
  private readonly columns: string
  private readonly key: string[]
  private readonly insert: Sqlite.Statement

  constructor(
    private readonly from: Sqlite.Database,
    to: Sqlite.Database,
    private readonly table: string,
  ) {
    const columns = to.prepare<[string], { name: string; pk: number }>('select * from pragma_table_info(?) order by pk')
    const quoted = columns.all(table).map(({ name, pk }) => ({ name: `"${name}"`, pk }))
    this.columns = quoted.map(({ name }) => name).join()
    this.key = quoted.filter(({ pk }) => pk > 0).map(({ name }) => name)
    this.insert = to.prepare(`insert or ignore into ${table} (${this.columns}) values (${quoted.map(() => '?')})`)
  }

  copyFromBothEnds(): void {
    if (this.copy('null', `order by ${this.key}`).isDone) return
    this.copy('null', `order by ${this.key.map((name) => `${name} desc`)}`)
  }

  copyAroundGaps(): void {
    let after: number | null = -1
    while (after !== null) {
      const { isDone, lastId } = this.copy('rowid', `where rowid > ${after} order by rowid`)
      if (isDone) return
      const gapStart: number = lastId ?? after
      after = this.findIdBeyondGap(gapStart)
      if (after !== null) this.copy('rowid', `where rowid > ${gapStart} and rowid <= ${after} order by rowid desc`)
    }
  }

  /** Tries ever longer steps, since ids can lie millions apart. */
  private findIdBeyondGap(gapStart: number): number | null {
    for (let step = 1; Number.isSafeInteger(gapStart + step); step *= 2) {
      const next = this.from.prepare(`select * from ${this.table} where rowid > ${gapStart + step} order by rowid`)
      if (this.attempt(() => next.get())) return gapStart + step
    }
    return null
  }

  /** Copies rows until they end or the damage begins. */
  private copy(id: 'rowid' | 'null', clause: string): { isDone: boolean; lastId: number | null } {
    const select = `select ${id}, ${this.columns} from ${this.table} not indexed ${clause}`
    let lastId: number | null = null
    const isDone = this.attempt(() => {
      for (const [id, ...values] of this.from.prepare<[], [number | null, ...unknown[]]>(select).raw().iterate()) {
        this.attempt(() => this.insert.run(values))
        lastId = id
      }
    })
    return { isDone, lastId }
  }

  private attempt(work: () => unknown): boolean {
    const hasWorked = survivesDamage(work)
    this.isWhole &&= hasWorked
    return hasWorked
  }
}
