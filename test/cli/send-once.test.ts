import t from 'tap'
import { startServer } from '../support/cli.ts'
import { gate } from '../support/relay.ts'
import { mailingList, readers, writeBriefing } from '../support/sending.ts'
import { until } from '../support/until.ts'

t.jobs = 2

t.test('the same command twice in a row sends one message each', async (t) => {
  const { relay, send, campaigns } = await mailingList(t)
  const first = await send()
  t.equal(first.code, 0)
  t.same(first.json().statistics, {
    ...{ recipients: 12, waiting: 0, sent: 12, failed: 0, unknown: 0, skipped: 0 },
    ...{ delivered: 12, bounced: 0, unsubscribed: 0, unique_views: 0, unique_clicks: 0 },
  })
  const second = await send()
  t.equal(second.code, 0)
  t.has(second.json(), { campaign_id: 1, status: 'sent', already_sent: true })
  t.same(relay.recipients(), readers(12))
  t.has(await campaigns(), {
    length: 1,
    0: { id: 1, status: 'sent', subject: 'Cipher Threat Briefing: December 14, 2026' },
  })
})

t.test('the same command three times at once sends one message each', async (t) => {
  const { relay, send, campaigns } = await mailingList(t, { subscribers: 150 })
  for (const result of await Promise.all([send(), send(), send()])) {
    t.equal(result.code, 0, result.stderr)
    t.has(result.json(), { campaign_id: 1, statistics: { sent: 150 } })
  }
  t.same(relay.recipients(), readers(150))
  t.equal((await campaigns()).length, 1)
})

t.test('beside a running server, the server sends and the command follows', async (t) => {
  const held = gate()
  const { relay, env, dataDir, startSend, send } = await mailingList(t, {
    subscribers: 40,
    on: { recipient: held.wait },
  })
  const server = await startServer(t, { env, dataDir })
  const first = startSend([], server.env)
  await until(() => held.waiting === 5)
  first.child.kill('SIGKILL')
  held.open()

  const result = await send([], server.env)
  t.equal(result.code, 0)
  t.has(result.json().statistics, { sent: 40, unknown: 0 }, 'killing the command cost nothing')
  t.same(relay.recipients(), readers(40))
})

t.test('an added list reaches only those who have not had it', async (t) => {
  const { relay, send } = await mailingList(t)
  t.has((await send(['--lists', 'devsecops'])).json().statistics, { sent: 4 })
  t.has((await send(['--lists', 'devsecops,general'])).json(), { campaign_id: 1, statistics: { sent: 12 } })
  t.same(relay.recipients(), readers(12))
})

t.test('a briefing that was saved again is the same one, and a changed one is a repeat', async (t) => {
  const { relay, cipher } = await mailingList(t, { subscribers: 2 })
  const send = async (file, ...args) => cipher(['cti', 'send', await file, '--lists', 'general', '--json', ...args])
  await send(writeBriefing('Patch the gateway.'))
  t.has((await send(writeBriefing('Patch the gateway.', { creator: 'another' }))).json(), { already_sent: true })

  const changed = writeBriefing('Patch the gateway today.')
  const held = await send(changed)
  t.equal(held.code, 3)
  t.same(held.json().held, ['repeat'])
  t.match(held.stderr, /campaign 1.*--allow repeat/)
  t.equal(relay.received.length, 2)
  t.has((await send(changed, '--allow', 'repeat')).json(), { campaign_id: 2, status: 'sent' })
  t.equal(relay.received.length, 4)
})

t.test('--resend mails the same content afresh, once per id', async (t) => {
  const { relay, send } = await mailingList(t, { subscribers: 3 })
  await send()
  t.has((await send(['--resend', '1'])).json(), { campaign_id: 2, statistics: { sent: 3 } })
  t.has((await send(['--resend', '1'])).json(), { campaign_id: 2, already_sent: true })
  t.has((await send()).json(), { already_sent: true })
  t.equal((await send(['--resend', '9'])).code, 2)
  t.equal(relay.received.length, 6)
})

t.test('tests and dry runs never count', async (t) => {
  const { relay, send, campaigns } = await mailingList(t, { subscribers: 3 })
  t.has((await send(['--dry-run'])).json(), { campaign_id: null, statistics: { recipients: 3, sent: 0 } })
  t.equal(relay.received.length, 0)

  t.equal((await send(['--test', 'ann@example.org, Ann@example.org,reader1@example.com'])).code, 0)
  t.same(relay.recipients(), ['ann@example.org', 'reader1@example.com'])
  const mail = await relay.mailTo('reader1@example.com')
  t.match(mail.subject, /^\[TEST\] /)
  t.notMatch(mail.text, /unsubscribe\/[\da-f]{32}/, "a test holds no subscriber's token")
  t.same(await campaigns(), [])

  t.has((await send()).json(), { campaign_id: 1, statistics: { recipients: 3, sent: 3 } })
})

t.test('a rehearsal to the outbox does not count once there is a relay', async (t) => {
  const { relay, send } = await mailingList(t, { subscribers: 3 })
  t.has((await send([], { CIPHER_SMTP_URL: '' })).json(), { status: 'sent', transport: 'outbox' })
  t.equal(relay.received.length, 0)
  t.has((await send()).json(), { campaign_id: 2, status: 'sent', transport: 'relay' })
  t.same(relay.recipients(), readers(3))
})
