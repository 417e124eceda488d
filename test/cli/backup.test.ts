import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import t from 'tap'
import { runCipher, startServer } from '../support/cli.ts'
import { damageTable, overwrite, query, startCramped } from '../support/database.ts'
import { temporaryFolder } from '../support/folders.ts'
import { mailingList } from '../support/sending.ts'
import { until } from '../support/until.ts'

const dataDir = temporaryFolder()
const database = join(dataDir, 'cipher.db')
const cipher = (...args) => runCipher(args, { dataDir })
const scratch = (name) => join(temporaryFolder(), name)
await cipher('seed')

t.test('a backup taken in the middle of a send is one consistent, private file', async (t) => {
  const list = await mailingList(t, { subscribers: 600, env: { CIPHER_SEND_RATE: '50' } })
  const server = await startServer(t, list)
  list.startSend([], server.env)
  await until(() => list.relay.received.length > 10)

  const folder = temporaryFolder()
  const file = join(folder, 'nightly.db')
  const result = await server.cipher(['backup', file, '--json'])
  t.same([result.code, result.json()], [0, { success: true, file, bytes: statSync(file).size, removed: [] }])
  t.same(readdirSync(folder), ['nightly.db'])
  t.equal(statSync(file).mode & 0o777, 0o600)
  t.same(query(file, 'pragma integrity_check'), [{ integrity_check: 'ok' }])
  t.same(query(file, 'pragma foreign_key_check'), [])
  t.same(query(file, "select count(*) as mails, sum(status = 'sent') > 0 as begun from mails"), [
    { mails: 600, begun: 1 },
  ])
})

t.test('a backup replaces an earlier backup, and nothing else', async (t) => {
  const [file, letter] = [scratch('nightly.db'), scratch('letter.txt')]
  writeFileSync(letter, 'Dear Ann')
  t.same([(await cipher('backup', file)).code, (await cipher('backup', file)).code], [0, 0])

  for (const [target, cause] of [
    [letter, /is not an earlier backup/],
    [database, /one of Cipher's own files/],
    [`${database}-wal`, /one of Cipher's own files/],
    [join(dataDir, 'cipher.lock'), /one of Cipher's own files/],
    [join(letter, 'deeper/nightly.db'), /part of the path is not a folder/],
  ]) {
    t.match(await cipher('backup', target), { code: 2, stderr: cause }, target)
  }
  t.equal(readFileSync(letter, 'utf8'), 'Dear Ann')
})

t.test('in a folder, --keep removes only the oldest dated backups', async (t) => {
  const folder = temporaryFolder()
  const names = ['cipher-2020-01-01T000000Z.db', 'cipher-2020-01-02T000000Z.db', 'cipher-by-hand.db']
  for (const name of names) writeFileSync(join(folder, name), 'old')

  const { file, removed } = (await cipher('backup', folder, '--keep', '2', '--json')).json()
  t.same(removed, [join(folder, names[0])])
  t.same(
    readdirSync(folder).map((name) => join(folder, name)),
    [join(folder, names[1]), file, join(folder, names[2])],
  )
  t.match(await cipher('backup', folder, '--keep', '0'), { code: 2, stderr: /at least 1/ })
  t.match(await cipher('backup', scratch('one.db'), '--keep', '2'), { code: 2, stderr: /needs a folder/ })
})

t.test('a compressed backup is an ordinary one in gzip, and is restored whatever its name', async (t) => {
  const folder = temporaryFolder()
  const [file, unpacked] = [join(folder, 'nightly.db'), scratch('unpacked.db')]
  const plain = (await cipher('backup', file, '--json')).json()
  const packed = (await cipher('backup', file, '--compress', '--json')).json()
  t.ok(packed.bytes < plain.bytes / 3)
  t.same([readdirSync(folder), statSync(file).mode & 0o777, statSync(file).size], [['nightly.db'], 0o600, packed.bytes])

  writeFileSync(unpacked, gunzipSync(readFileSync(file)))
  for (const backup of [file, unpacked]) {
    const elsewhere = scratch('data')
    t.equal((await runCipher(['restore', backup], { dataDir: elsewhere })).code, 0)
    t.same(
      query(join(elsewhere, 'cipher.db'), 'select * from subscribers'),
      query(database, 'select * from subscribers'),
    )
  }

  const earlier = readFileSync(file)
  t.match(await startCramped(64, ['backup', file, '--compress'], { dataDir }).finished, { code: 1, stderr: /full/ })
  t.same([readdirSync(folder), readFileSync(file).equals(earlier)], [['nightly.db'], true])
  t.equal((await cipher('backup', file)).code, 0, 'it may be replaced in its turn')
  writeFileSync(file, gzipSync('Dear Ann'))
  t.match(await cipher('backup', file, '--compress'), { code: 2, stderr: /is not an earlier backup/ })
})

t.test('--keep counts both kinds, and clears away what a killed backup left', async (t) => {
  const folder = temporaryFolder()
  const dated = (day, ending) => `cipher-2020-01-0${day}T000000Z.${ending}`
  const gone = [dated(2, 'db'), dated(1, 'db.gz'), dated(3, 'db.77.partial'), dated(3, 'db.gz.78.partial-gz')]
  const [kept, underWay, foreign] = [dated(4, 'db.gz'), dated(5, 'db.79.partial'), 'film.1.partial']
  for (const name of [...gone, kept, underWay, foreign]) {
    writeFileSync(join(folder, name), 'old')
    if (name !== underWay) utimesSync(join(folder, name), 1000, 1000)
  }
  const { file, removed } = (await cipher('backup', folder, '--keep', '2', '--compress', '--json')).json()
  t.match(file, /Z\.db\.gz$/)
  t.same(
    removed.map((path) => basename(path)),
    gone.slice(0, 2),
  )
  t.same(readdirSync(folder), [kept, underWay, basename(file), foreign])
})

t.test('a backup that fails says so, and leaves the earlier one', async (t) => {
  const folder = temporaryFolder()
  const file = join(folder, 'nightly.db')
  await cipher('backup', file)
  const earlier = readFileSync(file)

  const full = await startCramped(64, ['backup', file], { dataDir }).finished
  t.match(full, { code: 1, stdout: /^$/, stderr: /^Error: Cannot back up to .*full\.\n$/ })

  const damaged = temporaryFolder()
  copyFileSync(database, join(damaged, 'cipher.db'))
  damageTable(join(damaged, 'cipher.db'), 'subscribers')
  t.match(await runCipher(['backup', file], { dataDir: damaged }), { code: 1, stderr: /the database is damaged/ })
  t.same(readdirSync(folder), ['nightly.db'])
  t.ok(readFileSync(file).equals(earlier))
})

t.test('a restore checks the file first, and changes nothing if it is unfit', async (t) => {
  const good = scratch('good.db')
  await cipher('backup', good)
  const spoilt = (spoil) => {
    const file = scratch('spoilt.db')
    copyFileSync(good, file)
    spoil(file)
    return file
  }
  const foreign = (file) => {
    writeFileSync(file, '')
    query(file, 'create table recipes (name text)')
  }
  const editedAndDamaged = (file) => {
    query(file, 'delete from submissions')
    damageTable(file, 'subscribers')
  }
  const packed = (spoil) => spoilt((file) => writeFileSync(file, spoil(gzipSync(readFileSync(file)))))
  const cases = [
    [scratch('missing.db'), /no such file/],
    [temporaryFolder(), /it is a folder/],
    [database, /the database itself/],
    [spoilt((file) => writeFileSync(file, '')), /it is empty/],
    [spoilt((file) => writeFileSync(file, 'email\nann@example.com\n')), /not a database/],
    [spoilt((file) => truncateSync(file, 20_000)), /cut short/],
    [spoilt((file) => overwrite(file, readFileSync(file).indexOf('reader7@'), 'x')), /checksum/],
    [spoilt(editedAndDamaged), /damaged/],
    [spoilt(foreign), /another program/],
    [spoilt((file) => query(file, "insert into kysely_migration values ('9999-later', '')")), /newer version/],
    [packed((bytes) => bytes.subarray(0, 5)), /cut short/],
    [packed((bytes) => bytes.subarray(0, -4)), /cut short/],
    [packed((bytes) => bytes.fill(0, 9000, 9010)), /damaged/],
    [packed(() => gzipSync(readFileSync(good).subarray(0, 20_000))), /cut short/],
    [packed(() => gzipSync('email\nann@example.com\n')), /not a database/],
  ]
  const before = { files: readdirSync(dataDir), content: readFileSync(database) }
  for (const [file, cause] of cases) t.match(await cipher('restore', file), { code: 2, stderr: cause }, String(cause))

  t.match(await startCramped(64, ['restore', good], { dataDir }).finished, { code: 1, stderr: /Nothing was changed/ })
  t.same(readdirSync(dataDir), before.files)
  t.ok(readFileSync(database).equals(before.content))

  const elsewhere = scratch('data')
  t.equal((await runCipher(['restore', cases[5][0]], { dataDir: elsewhere })).code, 2)
  t.notOk(existsSync(join(elsewhere, 'cipher.db')))
})
