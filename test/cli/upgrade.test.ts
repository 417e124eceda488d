import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { migrations } from '../../db/migrate.ts'
import { openDatabase } from '../../db/open.ts'
import { runCipher } from '../support/cli.ts'
import { testContext } from '../support/context.ts'
import { query, startCramped, tablesIn } from '../support/database.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'

const schemaOf = (file) => query(file, 'select name, sql from sqlite_master order by name')
const currentSchema = schemaOf((await testContext(t)).config.databaseFile)
const releases = readdirSync(fixture('databases'))
t.ok(releases.length > 0, 'there is a database from each release')

for (const release of releases) {
  t.test(`the database in ${release} opens whole`, async (t) => {
    const dataDir = temporaryFolder()
    const [original, opened] = [join(dataDir, 'original.db'), join(dataDir, 'cipher.db')]
    for (const file of [original, opened])
      writeFileSync(file, gunzipSync(readFileSync(fixture(`databases/${release}`))))

    t.match(await runCipher(['subscribers', 'export'], { dataDir }), { code: 0, stdout: 'reader1@example.com,active' })
    // That one only counts changes to pages, and a migration may make some.
    for (const table of tablesIn(original).filter((name) => name !== 'content_version')) {
      const rows = query(original, `select * from ${table}`).map(table === 'mails' ? asKept : (row) => row)
      // A later version may add columns and rows, but each old row must still be there, value for value.
      const columns = Object.keys(rows[0]).map((name) => `"${name}"`)
      const kept = new Set(query(opened, `select ${columns} from ${table}`).map((row) => JSON.stringify(row)))
      t.same(
        rows.filter((row) => !kept.has(JSON.stringify(row))),
        [],
        `every row of ${table} survives`,
      )
    }
    t.same(query(opened, 'pragma integrity_check'), [{ integrity_check: 'ok' }])
    t.same(query(opened, 'pragma foreign_key_check'), [])
    t.same(schemaOf(opened), currentSchema, 'it ends up as a new one would, so no released migration was edited')

    // With the campaigns gone from the backup, a restore has to carry over every kind of row that hangs on one.
    const restored = await runCipher(['restore', await emptyBackup(), '--json'], { dataDir })
    t.same([restored.json().warnings, query(opened, 'pragma foreign_key_check')], [[], []])
    t.same(...[opened, original].map((file) => query(file, 'select id, status from campaigns')))
  })
}

/** All that a campaign's mail may lose. Its address is its subscriber's. */
function asKept(mail) {
  const isSent = mail.campaign_id !== null && mail.status === 'sent'
  return {
    ...mail,
    ...(mail.subscriber_id !== null && { recipient: '' }),
    ...(isSent && { detail: mail.failure && mail.detail, claim_epoch: null, due_at: 0 }),
  }
}

async function emptyBackup() {
  const dataDir = temporaryFolder()
  await runCipher(['seed', '--subscribers', '0', '--submissions', '0'], { dataDir })
  return (await runCipher(['backup', dataDir, '--json'], { dataDir })).json().file
}

t.test('a migration takes a backup first, and does not run without one', async (t) => {
  const dataDir = temporaryFolder()
  const database = join(dataDir, 'cipher.db')
  const names = Object.keys(migrations)
  const applied = (file) => query(file, 'select name from kysely_migration order by name').map(({ name }) => name)
  writeFileSync(database, '')
  await (await openDatabase(database, { known: { [names[0]]: migrations[names[0]] } })).destroy()

  const full = await startCramped(64, ['alerts'], { dataDir }).finished
  t.match(full, { code: 1, stderr: /^Error: The database was not upgraded.*full\.\n$/ })
  t.same([applied(database), readdirSync(join(dataDir, 'backups'))], [[names[0]], []])

  const rescue = join(temporaryFolder(), 'rescue.db')
  t.equal((await runCipher(['backup', rescue], { dataDir })).code, 0)
  t.same([applied(rescue), applied(database)], [[names[0]], [names[0]]], 'a backup needs no upgrade')

  const backup = join(dataDir, `backups/before-${names[1]}.db`)
  t.match(await runCipher(['alerts'], { dataDir }), { code: 0, stderr: backup })
  t.same([applied(backup), applied(database)], [[names[0]], names])

  const elsewhere = temporaryFolder()
  t.equal((await runCipher(['restore', backup], { dataDir: elsewhere })).code, 0, 'an older backup can be restored')
  t.same(applied(join(elsewhere, 'cipher.db')), names)
  t.notOk(existsSync(join(elsewhere, 'backups')))
})
