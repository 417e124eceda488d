import { rm } from 'node:fs/promises'
import { sql } from 'kysely'
import { copyDatabase, createPrivateFile, moveIntoPlace } from './files.ts'
import { compressFile, decompressFile, isCompressed, readStart } from './gzip.ts'
import { migrations, pendingMigrations, tableNames } from './migrate.ts'
import { connect, openDatabase } from './open.ts'
import { isSealBroken, seal } from './seal.ts'
import type { Db } from './tables.ts'

const sqliteMark = 'SQLite format 3\0'

/** Copies the database as it is at one moment, while others go on writing. A failure leaves `path` as it was. */
export async function writeBackup(db: Db, path: string, { compress = false } = {}): Promise<void> {
  const [partial, packed] = [`${path}.${process.pid}.partial`, `${path}.${process.pid}.partial-gz`]
  try {
    createPrivateFile(partial)
    // SQLite's backup call starts again whenever another process writes, and so may never end.
    await sql`vacuum into ${partial}`.execute(db)
    await requireSound(partial)
    await seal(partial)
    if (compress) {
      createPrivateFile(packed)
      await compressFile(partial, packed)
    }
    await moveIntoPlace(compress ? packed : partial, path)
  } finally {
    await Promise.allSettled([rm(partial), rm(`${partial}-journal`), rm(packed)])
  }
}

/** Writes a backup's database to `path`. Throws, with words that can follow a colon, unless this version can open it whole. */
export async function unpackBackup(file: string, path: string): Promise<void> {
  if (await isCompressed(file)) {
    // Some other archive could fill the disk before it was found out.
    const start = (await readStart(file, sqliteMark.length)).toString('latin1')
    if (!sqliteMark.startsWith(start)) throw new Error('it is compressed, but not a database')
    await decompressFile(file, path)
  } else await copyDatabase(file, path)
  if (await isSealBroken(path)) throw new Error('it is damaged or cut short (its checksum does not match)')
  await requireSound(path)
}

/** The first fault that SQLite finds, if it finds any. It reads the whole file. */
export async function findDamage(db: Db): Promise<string | null> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db)
  const verdict = rows[0]?.integrity_check
  return verdict === 'ok' ? null : String(verdict).replace(/^\*.*\n/, '')
}

/** For a database that is up to date. SQLite's check passes one that was salvaged by hand, and lost a table on the way. */
export async function requireEveryTable(db: Db): Promise<void> {
  const model = await openDatabase(':memory:')
  const [expected, present] = await Promise.all([tableNames(model).finally(() => model.destroy()), tableNames(db)])
  const missing = expected.find((name) => !present.includes(name))
  if (missing) throw new Error(`it lacks the table ${missing}`)
}

async function requireSound(path: string): Promise<void> {
  const db = connect(path)
  try {
    const pending = await pendingMigrations(db, migrations)
    if (pending.length === Object.keys(migrations).length) throw new Error('it is empty')
    const damage = await findDamage(db)
    if (damage) throw new Error(`the database is damaged (${damage})`)
  } finally {
    await db.destroy()
  }
}
