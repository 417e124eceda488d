import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { longDate } from '../../client/shared/dates.ts'
import { runCipher, startServer } from '../support/cli.ts'
import { overwrite, query } from '../support/database.ts'
import { temporaryFolder } from '../support/folders.ts'
import { gate } from '../support/relay.ts'
import { mailingList, readers, styled, writeBriefing } from '../support/sending.ts'
import { until } from '../support/until.ts'

t.jobs = 2

const tomorrow = new Date(Date.now() + 86_400_000).toISOString()

async function backUp(list) {
  return (await list.cipher(['backup', temporaryFolder(), '--json'])).json().file
}

async function leave(server, mail) {
  const link = new URL(mail.headers.find(({ key }) => key === 'list-unsubscribe').value.slice(1, -1))
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })
  return (await fetch(server.url + link.pathname, { method: 'POST', body })).status
}

t.test('a campaign that was scheduled in the backup and has gone out since', async (t) => {
  const list = await mailingList(t)
  await list.send(['--at', tomorrow])
  const file = await backUp(list)
  // Stands in for waiting a day.
  query(join(list.dataDir, 'cipher.db'), `update campaigns set due_at = ${Date.now()}`)
  await list.send()
  t.same(list.relay.recipients(), readers(12))

  await t.test('stays sent where the replaced database can tell', async (t) => {
    const restored = await list.cipher(['restore', file, '--json'])
    t.match(restored.json(), { carried: { campaigns: 1 }, held: { campaigns: { length: 0 } } })
    t.match(await list.stats(), { status: 'sent', statistics: { recipients: 12, sent: 12 } })
    t.match((await list.send()).json(), { already_sent: true })
  })

  await t.test('is held for an admin on a new machine', async (t) => {
    const dataDir = join(temporaryFolder(), 'data')
    const restored = await runCipher(['restore', file], { dataDir })
    t.match(restored, { code: 0, stdout: /Campaign 1 is held/, stderr: /no database to carry anything over from/ })
    t.match(restored.stdout, join(dataDir, 'cipher.db'))
    t.same([statSync(dataDir).mode & 0o777, statSync(join(dataDir, 'cipher.db')).mode & 0o777], [0o700, 0o600])

    const server = await startServer(t, { dataDir, env: list.env })
    const resent = await server.cipher(['cti', 'send', styled, '--lists', 'general'])
    t.match(resent, { code: 3, stderr: /a backup was restored/ })
    t.equal(await leave(server, await list.relay.mailTo('reader3@example.com')), 200, 'old links still work')
    t.match((await server.cipher(['subscribers', 'export'])).stdout, 'reader3@example.com,unsubscribed')
  })
  t.same(list.relay.recipients(), readers(12))
})

t.test('after a SIGKILL in the middle of a later send, nobody is revived or mailed twice', async (t) => {
  const list = await mailingList(t, { subscribers: 40, env: { CIPHER_SMTP_CONNECTIONS: '2' } })
  const file = await backUp(list)
  await list.cipher(['seed', '--subscribers', '41'])
  const stall = gate()
  list.relay.on.accepted = () => list.relay.received.length > 10 && stall.wait()

  const server = await startServer(t, list)
  const send = list.startSend([], server.env)
  await until(() => stall.waiting === 2)
  t.equal(await leave(server, await list.relay.mailTo('reader1@example.com')), 200)
  for (const { child } of [send, server]) child.kill('SIGKILL')
  await Promise.all([send.finished, server.finished])
  stall.open()
  t.ok(statSync(join(list.dataDir, 'cipher.db-wal')).size > 0, 'the latest changes are only in the log')

  const { carried, held, kept, warnings } = (await list.cipher(['restore', file, '--json'])).json()
  t.same([carried.opt_outs, carried.campaigns, held.campaigns, warnings], [1, 1, [1], []])
  t.same(await list.inactive(), ['reader1@example.com unsubscribed'])
  t.notMatch((await list.cipher(['subscribers', 'export'])).stdout, 'reader41@', 'the old log was not replayed')
  t.match((await runCipher(['subscribers', 'export'], { dataDir: kept })).stdout, 'reader41@')

  t.equal((await list.send()).code, 3, 'cron does not lift the hold')
  const resumed = await list.cipher(['campaigns', 'resume', '1', '--json'])
  t.match(resumed.json(), { status: 'sent', statistics: { sent: 38, unknown: 2, skipped: 1, waiting: 0 } })
  t.same(list.relay.recipients(), readers(40))
})

t.test('after a restore, the drop folder holds a briefing that may have gone out', async (t) => {
  const list = await mailingList(t, { subscribers: 2, env: { CIPHER_TIME_ZONE: 'UTC' } })
  const file = await backUp(list)
  const folder = temporaryFolder()
  const save = async (daysAhead) => {
    const date = longDate(new Date(Date.now() + daysAhead * 86_400_000).toISOString().slice(0, 10))
    const path = join(folder, `${daysAhead}.docx`)
    copyFileSync(await writeBriefing(`The news of ${date}.`, { date }), path)
    utimesSync(path, Date.now() / 1000 - 120, Date.now() / 1000 - 120)
    return path
  }
  const send = (path, env) => list.cipher(['cti', 'send', path, '--lists', 'general'], env)
  const toReaders = () => list.relay.recipients().filter((to) => to.startsWith('reader')).length
  const today = await save(0)
  await send(folder)

  await list.cipher(['restore', file])
  t.match(await send(folder), { code: 0 }, 'one whose campaign was carried over is simply known')

  // A new machine, whose first start made a sound database that knows nothing.
  rmSync(join(list.dataDir, 'cipher.db'))
  await list.cipher(['seed', '--subscribers', '0'])
  await list.cipher(['restore', file])
  for (const run of ['first', 'second']) {
    t.match(await send(folder), { code: 3, stderr: /0\.docx may already have gone out/ }, run)
  }
  t.same([toReaders(), list.relay.received.length], [2, 3], 'only the sales address is told, once')
  t.same([(await send(today)).code, (await send(folder)).code, toReaders()], [0, 0, 4], 'named, it is sent')

  await save(2)
  const later = encodeURIComponent('const now=Date.now;Date.now=()=>now()+2*86400000')
  t.equal((await send(folder, { NODE_OPTIONS: `--import=data:text/javascript,${later}` })).code, 0)
  t.equal(toReaders(), 6, 'a later day’s goes by itself')
})

t.test('a briefing that was withdrawn from the archive stays out of it', async (t) => {
  const list = await mailingList(t, { subscribers: 1 })
  await list.send(['--publish'])
  const file = await backUp(list)
  await list.cipher(['campaigns', 'unpublish', '1'])
  await list.cipher(['restore', file])
  t.same(query(join(list.dataDir, 'cipher.db'), 'select state from archive'), [{ state: 'withdrawn' }])
})

t.test('a restore refuses while a server runs, even one whose database is gone', async (t) => {
  const server = await startServer(t)
  const file = await backUp(server)
  const refusal = { code: 2, stderr: /^Error: A server or another command is running on .* Stop it first\.\n$/ }
  t.match(await server.cipher(['restore', file]), refusal)
  rmSync(join(server.dataDir, 'cipher.db'))
  t.match(await server.cipher(['restore', file]), refusal)

  await server.stop()
  t.equal((await server.cipher(['restore', file])).code, 0)
  t.equal((await fetch(`${(await startServer(t, server)).url}/healthz`)).status, 200)
})

t.test('a restore refuses while a server runs whose lock file was deleted', async (t) => {
  const server = await startServer(t)
  const file = await backUp(server)
  const database = join(server.dataDir, 'cipher.db')
  const { ino } = statSync(database)
  rmSync(join(server.dataDir, 'cipher.lock'))
  t.match(await server.cipher(['restore', file]), { code: 2, stderr: /has .*cipher\.db open\. Stop it first\.\n$/ })
  t.equal(statSync(database).ino, ino)
  t.notMatch(readdirSync(server.dataDir).join(), /replaced|restoring/)
})

t.test('a sound file that lacks a table is refused', async (t) => {
  const list = await mailingList(t, { subscribers: 1 })
  const file = await backUp(list)
  query(file, 'drop table consent_events')
  const refusal = { code: 2, stderr: /it lacks the table consent_events\. Nothing was changed\.\n$/ }
  t.match(await list.cipher(['restore', file]), refusal)
})

t.test('a database that cannot be read is kept as it is, and the risk is spelt out', async (t) => {
  const list = await mailingList(t)
  const file = await backUp(list)
  const database = join(list.dataDir, 'cipher.db')
  overwrite(database, 0, 'Not what it was')
  const ruined = readFileSync(database)

  const restored = await list.cipher(['restore', file, '--json'])
  t.match(restored, { code: 0, stderr: /could not be read in full.*Whoever left.*could be sent again/ })
  t.equal(restored.json().carried.opt_outs, null)
  t.ok(readFileSync(join(restored.json().kept, 'cipher.db')).equals(ruined))
  t.notOk(readdirSync(list.dataDir).includes('restoring'))
  t.match((await list.cipher(['alerts'])).stdout, 'Whoever left')
})
