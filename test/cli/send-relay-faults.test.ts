// What the command reports of each outcome. The faults themselves are in test/services/relay-faults.test.ts.
import t from 'tap'
import { refusal, startRelay } from '../support/relay.ts'
import { mailingList, readers } from '../support/sending.ts'

t.jobs = 2

t.test('a relay that is down exits 4, and the same command finishes the job later', async (t) => {
  const { relay, send } = await mailingList(t)
  await relay.stop()
  const down = await send()
  t.equal(down.code, 4)
  t.has(down.json(), { success: false, status: 'sending', statistics: { waiting: 12, failed: 0, unknown: 0 } })
  t.match(down.json().reason, /cannot be reached/)

  const back = await startRelay(t, { port: relay.port })
  t.equal((await send()).code, 0)
  t.same(back.recipients(), readers(12))
})

t.test('only a dead address is suppressed, and a refusal is no error', async (t) => {
  const answers = {
    'reader2@example.com': refusal(550, '5.1.1 User unknown'),
    'reader3@example.com': refusal(552, '5.2.2 Mailbox full'),
    'reader4@example.com': refusal(550, '5.7.1 Refused by policy'),
  }
  const recipient = ({ to }) => (answers[to] ? Promise.reject(answers[to]) : undefined)
  const { relay, cipher, send, stats, inactive } = await mailingList(t, { on: { recipient } })
  const result = await send()
  t.equal(result.code, 0)
  t.has(result.json().statistics, { sent: 9, failed: 3 })
  t.same(await inactive(), ['reader2@example.com bounced'])
  t.match((await stats()).undelivered[0], { email: 'reader2@example.com', reason: /5\.1\.1/ })

  relay.on.recipient = undefined
  t.has((await cipher(['campaigns', 'retry', '1', '--json'])).json().statistics, { sent: 11, failed: 1 })
  t.notOk(relay.recipients().includes('reader2@example.com'), 'a dead address is not tried again')
})

t.test('a relay that refuses everything pauses the campaign, and the same command resumes it', async (t) => {
  const on = { recipient: () => Promise.reject(refusal(550, '5.7.515 Access denied')) }
  const { relay, cipher, send } = await mailingList(t, { subscribers: 40, on })
  const paused = await send()
  t.equal(paused.code, 4)
  t.match(paused.json(), { status: 'paused', reason: /5\.7\.515/, statistics: { waiting: 40, failed: 0 } })
  t.match((await cipher(['alerts'])).stdout, /Campaign 1 paused/)

  relay.on.recipient = undefined
  t.equal((await send()).code, 0)
  t.same(relay.recipients(), readers(40))
})

t.test('a connection that breaks after the body is unknown, and is not sent again', async (t) => {
  const accepted = ({ to, hangUp }) => (to === 'reader5@example.com' ? hangUp() : undefined)
  const { relay, send, stats } = await mailingList(t, { on: { accepted } })
  t.equal((await send()).code, 4)
  t.match(await stats(), { statistics: { sent: 11, unknown: 1 }, undelivered: [{ email: 'reader5@example.com' }] })
  t.equal((await send()).code, 0)
  t.same(relay.recipients(), readers(12))
})

t.test('a login goes over STARTTLS, and a wrong password pauses the campaign', async (t) => {
  const { relay, send } = await mailingList(t, { subscribers: 3, login: 'cipher:s3cret#/?@' })
  const withPassword = (password) => ({ CIPHER_SMTP_URL: `smtp://cipher:${password}@127.0.0.1:${relay.port}` })
  const wrong = await send([], withPassword('hunter2'))
  t.equal(wrong.code, 4)
  t.match(wrong.json(), { status: 'paused', reason: /refused the login.*535/, statistics: { waiting: 3 } })
  t.notMatch(wrong.stdout + wrong.stderr, /hunter2/)

  t.equal((await send([], withPassword('s3cret#/?@'))).code, 0)
  t.same(relay.recipients(), readers(3))
  t.ok(relay.received.every(({ secure, user }) => secure && user === 'cipher'))
})

t.test('a list that is called dead exits 4, until an admin confirms it; and that can be undone', async (t) => {
  const recipient = () => Promise.reject(refusal(550, '5.1.1 User unknown'))
  const { cipher, send, inactive } = await mailingList(t, { subscribers: 20, on: { recipient } })
  t.equal((await send()).code, 4)
  t.match(await cipher(['campaigns', 'resume', '1']), { code: 4, stdout: '"cipher bounces confirm --campaign 1"' })
  t.same(await inactive(), [])

  t.match(await cipher(['bounces', 'confirm', '--campaign', '1']), { code: 0, stdout: /0 of 20 sent, 20 failed/ })
  t.equal((await inactive()).length, 20)
  t.same((await cipher(['bounces', 'undo', '--campaign', '1', '--json'])).json(), { campaign_id: 1, reinstated: 20 })
  t.same(await inactive(), [])
  t.match(await cipher(['bounces', 'undo']), { code: 2, stderr: /either an address, or a campaign/ })
  t.match(await cipher(['bounces', 'undo', '--campaign', '9']), { code: 2, stderr: /no campaign 9/ })
})

t.test('a campaign that was refused for much of its list says so', async (t) => {
  const recipient = ({ to }) => /[147]@/.test(to) && Promise.reject(refusal(550, '5.7.1 Refused by policy'))
  const { relay, cipher, send } = await mailingList(t, { subscribers: 40, on: { recipient } })
  const result = await send()
  t.equal(result.code, 4)
  t.match(result.json(), { success: false, status: 'sent', reason: /Much of its list/, statistics: { failed: 12 } })
  t.match((await cipher(['alerts'])).stdout, /28 of 40 sent/)

  relay.on = {}
  t.equal((await cipher(['campaigns', 'retry', '1'])).code, 0)
  t.same((await cipher(['alerts', '--json'])).json(), [])
})
