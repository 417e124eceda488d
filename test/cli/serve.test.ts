import { once } from 'node:events'
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import t from 'tap'
import { startSession } from '../../server/services/admins/sessions.ts'
import { spendQuota } from '../../server/services/quotas.ts'
import { adminApp } from '../support/admin.ts'
import { startChat } from '../support/chat.ts'
import { cipherBin, freePort, runCipher, startProcess, startServer } from '../support/cli.ts'
import { occupy, query, startCramped } from '../support/database.ts'
import { temporaryFolder } from '../support/folders.ts'
import { gate, refusal } from '../support/relay.ts'
import { mailingList, readers } from '../support/sending.ts'
import { until } from '../support/until.ts'

t.jobs = 2

const signUpBody = (email) => JSON.stringify({ email, preferences: { general: true }, source: 'footer' })
const headers = { 'content-type': 'application/json' }
const health = async (url) => (await fetch(`${url}/healthz`)).status

t.test('SIGTERM finishes the requests and the mail under way, and waits for nothing else', async (t) => {
  const list = await mailingList(t, { env: { CIPHER_SMTP_CONNECTIONS: '3' } })
  const stall = gate()
  list.relay.on.accepted = stall.wait
  const server = await startServer(t, list)
  const send = list.startSend([], server.env)
  await until(() => stall.waiting === 3)
  send.child.kill('SIGTERM')
  await send.finished

  const target = { host: '127.0.0.1', port: server.env.CIPHER_PORT }
  const spare = connect(target)
  await once(spare, 'connect')
  const slow = request({
    ...target,
    method: 'POST',
    path: '/api/newsletter/subscribe',
    headers: { ...headers, expect: '100-continue' },
    agent: new Agent({ keepAlive: true }),
  })
  await once(slow, 'continue')

  server.child.kill('SIGTERM')
  await once(spare, 'close')
  const [answer] = await once(slow.end(signUpBody('late@example.com')), 'response')
  t.ok(answer.resume().statusCode < 300)
  stall.open()
  const { code, stderr } = await server.finished
  t.equal(code, 0)
  t.notMatch(stderr, /Warning/)
  t.match((await list.stats()).statistics, { sent: 3, unknown: 0, waiting: 9 })

  await startServer(t, server)
  await until(() => list.relay.received.length === 13)
  t.same(list.relay.recipients(), ['late@example.com', ...readers(12)])
})

t.test('/healthz fails once the database is gone', async (t) => {
  const server = await startServer(t)
  t.equal(await health(server.url), 200)
  rmSync(join(server.dataDir, 'cipher.db'))
  t.equal(await health(server.url), 503)
})

t.test('a data folder that cannot be written gets one plain line', async (t) => {
  // Root may write anywhere, unless it gives that right up.
  const asOwner = process.getuid() === 0 ? ['/usr/bin/setpriv', '--bounding-set', '-dac_override'] : []
  const [used, unused] = [temporaryFolder(), temporaryFolder()]
  await runCipher(['seed'], { dataDir: used })
  for (const folder of [used, unused]) chmodSync(folder, 0o500)
  t.teardown(() => chmodSync(used, 0o700))

  for (const folder of [used, unused, join(unused, 'data')]) {
    const result = await startProcess([...asOwner, process.execPath, cipherBin, 'serve', '--data-dir', folder]).finished
    t.same(
      [result.code, result.stderr],
      [2, `Error: Cannot write to the data folder ${folder}: permission is denied.\n`],
    )
  }
})

t.test('the data folder is private to its owner, unless it also holds other things', async (t) => {
  const [prepared, shared] = [join(temporaryFolder(), 'data'), join(temporaryFolder(), 'home')]
  for (const folder of [prepared, shared]) {
    mkdirSync(folder)
    chmodSync(folder, 0o755)
  }
  writeFileSync(join(shared, 'notes.txt'), '')
  await runCipher(['seed'], { dataDir: shared })
  t.equal(statSync(shared).mode & 0o777, 0o755)

  const { url } = await startServer(t, { dataDir: prepared })
  await fetch(`${url}/api/newsletter/subscribe`, { method: 'POST', headers, body: signUpBody('ann@example.com') })
  const names = () => readdirSync(prepared, { recursive: true })
  await until(() => names().some((name) => name.endsWith('.eml')))
  t.same(
    ['.', ...names()].filter((name) => statSync(join(prepared, name)).mode & 0o077),
    [],
  )
})

t.test('on a full disk, whatever was accepted is stored, the rest is refused, and /healthz fails', async (t) => {
  const dataDir = temporaryFolder()
  const env = { CIPHER_PORT: await freePort(), CIPHER_VERIFY_SUBSCRIBERS: 'false' }
  const url = `http://localhost:${env.CIPHER_PORT}`
  const earlier = await startServer(t, { dataDir, env })
  await fetch(url)
  await earlier.stop()
  const server = startCramped(100, ['serve'], { dataDir, env })
  t.teardown(() => server.child.kill('SIGKILL'))
  await until(() => server.output.stdout.includes('running at'))

  const statuses = new Map()
  for (const email of readers(10)) {
    const answer = await fetch(`${url}/api/newsletter/subscribe`, { method: 'POST', headers, body: signUpBody(email) })
    statuses.set(email, answer.ok ? 'accepted' : answer.status)
  }
  t.same(new Set(statuses.values()), new Set(['accepted', 500]))
  t.match(await startCramped(100, ['seed'], { dataDir }).finished, { code: 1, stdout: /^$/, stderr: /^Error: .*full/ })
  await until(async () => (await health(url)) === 503)
  t.equal((await fetch(url, { headers: { 'x-forwarded-for': '192.0.2.1' } })).status, 200, 'pages are still served')

  server.child.kill('SIGKILL')
  await server.finished
  // The seed writes in batches, and a small first one may have fitted.
  const stored = query(join(dataDir, 'cipher.db'), 'select email from subscribers where not is_demo order by id')
  t.same(
    stored.map(({ email }) => email),
    readers(10).filter((email) => statuses.get(email) === 'accepted'),
  )
})

t.test('with no room at all, the server starts and a backup can be made', async (t) => {
  const dataDir = temporaryFolder()
  const env = { CIPHER_PORT: await freePort() }
  const url = `http://localhost:${env.CIPHER_PORT}`
  const status = async (path, options) => (await fetch(url + path, options)).status
  const signUp = () =>
    status('/api/newsletter/subscribe', { method: 'POST', headers, body: signUpBody('ann@example.com') })
  await runCipher(['seed'], { dataDir })

  // Its log does not fit either.
  const server = startCramped(0, ['serve'], { dataDir, env, redirect: `2>${join(dataDir, 'log')}` })
  t.teardown(() => server.child.kill('SIGKILL'))
  await until(() => server.output.stdout.includes('running at') || server.child.exitCode !== null)
  t.same([await status('/'), await status('/blog'), await signUp(), await health(url)], [200, 200, 500, 503])

  const file = join(temporaryFolder(), 'rescue.db')
  t.equal((await runCipher(['backup', file], { dataDir })).code, 0)
  t.same(query(file, "select status from subscribers where email = 'reader1@example.com'"), [{ status: 'active' }])
  t.match(await startCramped(0, ['campaigns', 'list'], { dataDir }).finished, { code: 0, stderr: /^$/ })
  const lost = startCramped(0, ['campaigns', 'list'], { dataDir, redirect: `>${join(dataDir, 'list')}` })
  t.match(await lost.finished, { code: 1, stderr: /^Error: The command ran, but its output could not be written/ })

  const prlimit = ['/usr/bin/prlimit', `--pid=${server.child.pid}`, '--fsize=unlimited']
  t.equal((await startProcess(prlimit).finished).code, 0)
  t.equal(await signUp(), 200)
  await until(async () => (await health(url)) === 200)
  t.equal(await status('/blog/from-idea-to-launch-development-process'), 200)
})

t.test('an erasure during a backup holds nothing up, and its copies go when the backup ends', async (t) => {
  const dataDir = temporaryFolder()
  await runCipher(['seed'], { dataDir })
  const server = await startServer(t, { dataDir })
  const database = join(dataDir, 'cipher.db')
  const isOnDisk = () => [database, `${database}-wal`].some((file) => readFileSync(file).includes('reader7@'))
  const endBackup = await occupy(t, database, 'read')

  const erased = await server.cipher(['subscribers', 'erase', 'reader7@example.com'])
  t.match(erased, { code: 0, stdout: /Erased the subscription/, stderr: /still in the data folder's files.*a backup/ })
  t.ok(isOnDisk())
  await endBackup()
  await until(() => !isOnDisk())
  t.notMatch(server.output.stderr, 'error')
})

t.test('a file that does not fit on the disk is a failure, and no part of it is left', async (t) => {
  const dataDir = temporaryFolder()
  for (const args of [['seed'], ['cti', 'template', join(dataDir, 'brief.docx')]]) {
    t.match(await startCramped(1, args, { dataDir }).finished, { code: 1, stderr: /^Error: Cannot write .*\n$/ })
    t.same(readdirSync(dataDir), [])
  }
})

t.test('a campaign that the relay paused is announced once, in the chat and as an alert', async (t) => {
  const chat = await startChat(t)
  const list = await mailingList(t, { subscribers: 30, env: chat.env })
  list.relay.on.recipient = ({ to }) => Promise.reject(refusal(550, `5.7.515 Mail to ${to} is not authenticated`))
  const server = await startServer(t, list)
  t.equal((await list.send([], server.env)).code, 4)

  await until(
    () => chat.calls.length > 0 && query(join(list.dataDir, 'cipher.db'), 'select 1 from chat_notices').length === 0,
  )
  t.match(chat.calls, { length: 1, 0: { payload: { text: /Campaign 1 is paused.*5\.7\.515.*\/admin\/campaigns/s } } })
  t.notMatch(chat.calls[0].payload.text, 'reader', 'no subscriber is named')
  t.match((await list.cipher(['alerts', '--json'])).json(), [{ message: /Campaign 1 paused.*5\.7\.515/, count: 1 }])
})

t.test('the server prunes expired sessions and counters, and keeps live ones', async (t) => {
  const { context } = await adminApp(t)
  const { dataDir, databaseFile } = context.config
  const longAgo = { ...context, clock: { now: () => 0 } }
  const quota = { name: 'sign-ups', limit: 1, window: 3_600_000 }
  await startSession(longAgo, 1, { ipAddress: '127.0.0.1', userAgent: 'expired' })
  await spendQuota(longAgo, quota, 'expired')
  await spendQuota(context, quota, 'live')

  await startServer(t, { dataDir })
  const left = () =>
    query(databaseFile, 'select user_agent as name from sessions union all select quota from quota_uses')
  await until(() => left().length < 3)
  t.same(left(), [{ name: 'test' }, { name: 'sign-ups' }])
})
