import t from 'tap'
import { classifyFailure } from '../../server/mail/relay-answers.ts'
import { startServer } from '../support/cli.ts'
import { gate, refusal, startRelay } from '../support/relay.ts'
import { mailingList, readers, styled } from '../support/sending.ts'
import { until } from '../support/until.ts'

t.jobs = 3

t.test('a relay that is down loses nothing, and the same command finishes the job later', async (t) => {
  const { relay, send, inactive } = await mailingList(t)
  await relay.stop()
  const down = await send()
  t.equal(down.code, 4)
  t.has(down.json(), { success: false, status: 'sending', statistics: { waiting: 12, failed: 0, unknown: 0 } })
  t.match(down.json().reason, /cannot be reached/)

  const back = await startRelay(t, { port: relay.port })
  t.equal((await send()).code, 0)
  t.same(back.recipients(), readers(12))
  t.same(await inactive(), [])
})

t.test('a relay that answers 454 above 14 messages a second is backed off from', async (t) => {
  const times = []
  let throttled = 0
  const from = () => {
    if (times.filter((time) => time > Date.now() - 1000).length < 14) return times.push(Date.now())
    throttled++
    throw refusal(454, 'Throttling failure: Maximum sending rate exceeded.')
  }
  const { relay, send, inactive } = await mailingList(t, { subscribers: 60, on: { from } })
  t.equal((await send()).code, 0)
  t.same(relay.recipients(), readers(60))
  t.same(await inactive(), [])
  t.ok(throttled > 0 && throttled < 60, `it slowed down, and was refused only ${throttled} times`)
})

t.test('a relay that closes with 421 every 50 messages is reconnected to', async (t) => {
  let count = 0
  const from = () => {
    if (++count % 50 === 0) throw refusal(421, '4.7.0 Closing the connection')
  }
  const { relay, send } = await mailingList(t, { subscribers: 220, on: { from } })
  t.has((await send()).json().statistics, { sent: 220, unknown: 0 })
  t.same(relay.recipients(), readers(220))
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

for (const [stage, subscribers] of [
  ['recipient', 40],
  ['message', 40],
  ['message', 3],
  ['from', 3],
]) {
  t.test(`550 5.7.515 at every ${stage} pauses a campaign of ${subscribers}, and suppresses nobody`, async (t) => {
    const on = { [stage]: () => Promise.reject(refusal(550, '5.7.515 Access denied')) }
    const { relay, cipher, send, inactive } = await mailingList(t, { subscribers, on })
    const paused = await send()
    t.equal(paused.code, 4)
    t.match(paused.json(), { status: 'paused', reason: /5\.7\.515/, statistics: { waiting: subscribers, failed: 0 } })
    t.same(await inactive(), [])
    t.match((await cipher(['alerts'])).stdout, /Campaign 1 paused/)

    relay.on[stage] = undefined
    t.equal((await send()).code, 0, 'the same command resumes it')
    t.same(relay.recipients(), readers(subscribers))
  })
}

t.test('a 4xx for one recipient is tried again within seconds', async (t) => {
  let tries = 0
  const recipient = ({ to }) => {
    if (to === 'reader5@example.com' && ++tries === 1) throw refusal(451, '4.7.1 Greylisted')
  }
  const { relay, send } = await mailingList(t, { on: { recipient } })
  t.equal((await send()).code, 0)
  t.equal(relay.received.at(-1).to, 'reader5@example.com')
  t.same(relay.recipients(), readers(12))
})

t.test("a 4xx about one mailbox is not taken for the relay's, whatever words it holds", async (t) => {
  for (const response of ['450 4.1.2 <a@throttle.example>: Domain not found', '450 4.2.1 This user is rate limited']) {
    const failure = Object.assign(refusal(450, response), { command: 'RCPT TO', response })
    t.equal(classifyFailure(failure, false).kind, 'deferred', response)
  }
})

t.test('mail that the relay chokes on holds up no other', async (t) => {
  const message = ({ to }) => {
    if (to.startsWith('odd')) throw refusal(451, '4.3.0 Error: queue file write error')
  }
  const { relay, dataDir, env } = await mailingList(t, { on: { message }, env: { CIPHER_SEND_RATE: '200' } })
  const server = await startServer(t, { dataDir, env })
  const held = gate()
  relay.on.from = held.wait
  for (const email of ['odd1@example.com', 'odd2@example.com']) {
    const headers = { 'content-type': 'application/json' }
    await fetch(`${server.url}/api/newsletter/subscribe`, { method: 'POST', headers, body: JSON.stringify({ email }) })
  }
  // The campaign is only queued once both confirmations are under way.
  await until(() => held.waiting === 2)
  const sending = server.cipher(['cti', 'send', styled, '--lists', 'general'])
  await until(() => held.waiting === 5)
  held.open()
  t.equal((await sending).code, 0)
  t.same(relay.recipients(), readers(12))
})

for (const stage of ['recipient', 'body']) {
  t.test(`a connection that breaks before the body ends, at the ${stage}, is simply retried`, async (t) => {
    let isBroken = false
    const breakOnce = ({ to, hangUp }) => {
      if (to !== 'reader5@example.com' || isBroken) return undefined
      isBroken = true
      return hangUp()
    }
    const { relay, send } = await mailingList(t, { on: { [stage]: breakOnce } })
    const result = await send()
    t.equal(result.code, 0)
    t.ok(isBroken)
    t.same(relay.recipients(), readers(12))
  })
}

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
