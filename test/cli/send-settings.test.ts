import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { runCipher, startServer } from '../support/cli.ts'
import { fixture } from '../support/folders.ts'
import { mailingList, readers, styled } from '../support/sending.ts'

t.jobs = 2

const sendAsCron = (dataDir) => runCipher(['cti', 'send', styled, '--lists', 'general'], { dataDir, cwd: '/' })

t.test("cron's empty environment reads the settings file, and prints one line", async (t) => {
  const { relay, env, dataDir } = await mailingList(t, { subscribers: 3 })
  const lines = Object.entries(env).map(([name, value]) => `${name}=${value}\n`)
  writeFileSync(join(dataDir, 'cipher.env'), `# Settings\n${lines.join('')}`)

  const { code, stdout, stderr } = await sendAsCron(dataDir)
  t.same({ code, stdout, stderr }, { code: 0, stdout: 'Campaign 1 is sent: 3 of 3 sent.\n', stderr: '' })
  t.same(relay.recipients(), readers(3))
  t.match((await relay.mailTo('reader1@example.com')).text, 'Suite #4, 1 Example Street', 'a # is no comment')
})

t.test("a command that lacks the server's relay does not pass for a send", async (t) => {
  const { relay, env, dataDir, campaigns } = await mailingList(t, { subscribers: 3 })
  const server = await startServer(t, { env, dataDir })
  t.match(await sendAsCron(dataDir), { code: 2, stderr: /running server has a relay.*CIPHER_SMTP_URL/ })
  t.match(await runCipher(['cti', 'send', styled, '--lists', 'general'], { dataDir, env }), {
    code: 2,
    stderr: /CIPHER_BASE_URL/,
  })
  const untracked = { env: { ...server.env, CIPHER_TRACKING: 'false' } }
  t.match(await server.cipher(['cti', 'send', styled, '--lists', 'general'], untracked), {
    code: 2,
    stderr: /running server has tracking on.*CIPHER_TRACKING/,
  })

  await server.stop()
  t.match(await sendAsCron(dataDir), { code: 2, stderr: /last ran with a relay/ })
  t.same(await campaigns(), [])
  t.notOk(existsSync(join(dataDir, 'outbox')))
  t.same(relay.received, [])
})

t.test('a public site without a relay keeps its mail waiting, and says why', async (t) => {
  const { relay, dataDir, send } = await mailingList(t, {
    subscribers: 3,
    env: { CIPHER_BASE_URL: 'https://cipher.example' },
  })
  const waiting = await send([], { CIPHER_SMTP_URL: '' })
  t.equal(waiting.code, 4)
  t.match(waiting.json(), { reason: /CIPHER_SMTP_URL/, statistics: { waiting: 3 } })
  t.equal((await send([], { CIPHER_SMTP_URL: '', CIPHER_BASE_URL: '' })).code, 4)
  t.notOk(existsSync(join(dataDir, 'outbox')), 'mail queued for a relay is never written to the outbox')

  t.equal((await send()).code, 0)
  t.same(relay.recipients(), readers(3))
})

t.test('the checks hold a send, and say what to do', async (t) => {
  const { relay, cipher, send, campaigns } = await mailingList(t, { subscribers: 3 })
  const sendFile = (name, ...args) =>
    cipher(['cti', 'send', fixture(`briefings/${name}`), '--lists', 'general', '--json', ...args])
  // Only dry runs name this relay, so it is never connected to.
  const remote = { CIPHER_SMTP_URL: 'smtp://relay.invalid' }

  for (const [run, held, advice] of [
    [() => send(['--lists', 'advisory_services']), ['audience'], /no active subscriber on advisory_services/],
    [() => send(['--dry-run'], remote), ['setup', 'audience'], /not HTTPS.*still the example.*Demo subscribers/],
    [() => send(['--dry-run', '--allow', 'setup,audience'], remote), ['audience'], /Demo subscribers/],
    [() => send(['--date', '2020-01-01', '--max-age', '1']), ['age'], /January 1, 2020.*--date/],
    [() => sendFile('sports.docx'), ['sports'], /--allow sports/],
    [() => sendFile('amber.docx', '--allow', 'tlp,sports,layout'), ['tlp'], /TLP:AMBER/],
  ]) {
    const result = await run()
    t.equal(result.code, 3)
    t.same(result.json().held, held)
    t.match(result.stderr, advice)
  }
  t.same(await campaigns(), [])
  t.same(relay.received, [])

  t.equal((await sendFile('amber.docx', '--test', 'ann@example.org')).code, 0, 'a test of a marked document may go')
  t.match((await relay.mailTo('ann@example.org')).subject, /TLP:AMBER/)
  t.equal((await sendFile('sports.docx', '--allow', 'sports')).code, 0)
})

t.test('on a terminal a send asks first, and draws its progress', async (t) => {
  const { relay, env, dataDir } = await mailingList(t, { subscribers: 3 })
  const NODE_OPTIONS = '--import=data:text/javascript,process.stdin.isTTY=process.stderr.isTTY=true'
  const answer = (input) =>
    runCipher(['cti', 'send', styled, '--lists', 'general'], { dataDir, env: { ...env, NODE_OPTIONS }, input })

  t.match(await answer('\x03'), { code: 1, stderr: /Subject: .*\nRecipients: +3 .*\[y\/N\].*\nError: Not confirmed/s })
  t.same(relay.received, [])
  t.match(await answer('y\r'), { code: 0, stderr: /░ \d of 3 sent/ })
  t.same(relay.recipients(), readers(3))
})

t.test('a scheduled campaign is listed in the configured zone', async (t) => {
  const { cipher, send } = await mailingList(t, { subscribers: 1, env: { CIPHER_TIME_ZONE: 'America/Toronto' } })
  await send(['--at', '2099-01-15T13:00Z'])
  t.match((await cipher(['campaigns', 'list'])).stdout, /TIME \(America\/Toronto\).*\n1 +scheduled +2099-01-15 08:00 /)
  t.match((await cipher(['campaigns', 'cancel', '1'])).stdout, /^Campaign 1 is cancelled\. /)
})
