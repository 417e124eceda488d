import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import t from 'tap'
import { sqlMigration } from '../../db/migrations/sql-migration.ts'
import { openDatabase } from '../../db/open.ts'
import { temporaryFolder } from '../support/folders.ts'

t.test('a migration that fails leaves nothing behind, and keeps those before it', async (t) => {
  const file = join(temporaryFolder(), 'cipher.db')
  writeFileSync(file, '')
  const first = sqlMigration(['create table first (id integer)'])
  const broken = sqlMigration(['create table second (id integer)', 'not sql'])
  await t.rejects(openDatabase(file, { known: { 1: first, 2: broken } }), /syntax error/)

  const raw = new Sqlite(file)
  t.teardown(() => raw.close())
  const tables = () => raw.prepare("select name from sqlite_master where name in ('first', 'second')").pluck().all()
  t.same(tables(), ['first'])

  const db = await openDatabase(file, { known: { 1: first, 2: sqlMigration(['create table second (id integer)']) } })
  await db.destroy()
  t.same(tables(), ['first', 'second'])
})
