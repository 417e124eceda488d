import t from 'tap'
import { second } from '../../client/shared/durations.ts'
import { classifyFailure } from '../../server/mail/relay-answers.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { runSender } from '../../server/services/delivery/sender.ts'
import { readLease } from '../../server/services/queue/lease.ts'
import { campaignWorld } from '../support/campaigns.ts'
import { gate, refusal, startRelay } from '../support/relay.ts'
import { readers } from '../support/sending.ts'
import { until } from '../support/until.ts'

t.jobs = 3

/** `send` does what the command does: it queues or resumes the campaign, and stays with it. */
async function faultyRelay(t, options = {}) {
  const world = await campaignWorld(t, { subscribers: 12, ...options })
  const { context, queue, deliver } = world
  async function send() {
    const id = await queue()
    const obstacle = await deliver(id)
    const { campaign, statistics } = await reportOnCampaign(context, id)
    return { status: campaign.status, reason: campaign.reason, obstacle, statistics }
  }
  const inactive = () => context.db.selectFrom('subscribers').select('email').where('status', '!=', 'active').execute()
  return { ...world, send, inactive }
}

t.test('a relay that is down loses nothing, and the same send finishes the job later', async (t) => {
  const { context, relay, send, inactive } = await faultyRelay(t)
  await relay.stop()
  const sending = send()
  await until(async () => (await readLease(context)).trouble)
  context.clock.advance(16 * second)
  t.match(await sending, {
    status: 'sending',
    obstacle: /cannot be reached/,
    statistics: { waiting: 12, failed: 0, unknown: 0 },
  })

  const back = await startRelay(t, { port: relay.port })
  t.has(await send(), { status: 'sent' })
  t.same(back.recipients(), readers(12))
  t.same(await inactive(), [])
})

t.test('a relay that answers 454 above 14 messages a second is backed off from', async (t) => {
  const times = []
  let throttled = 0
  const from = () => {
    // On a busy machine the sender may never reach the limit, so the fifteenth message is refused in any case.
    const isFifteenth = times.length === 14 && throttled === 0
    if (!isFifteenth && times.filter((time) => time > Date.now() - 1000).length < 14) return times.push(Date.now())
    throttled++
    throw refusal(454, 'Throttling failure: Maximum sending rate exceeded.')
  }
  const { relay, send, inactive } = await faultyRelay(t, { subscribers: 60, on: { from } })
  t.has(await send(), { status: 'sent', statistics: { sent: 60 } })
  t.same(relay.recipients(), readers(60))
  t.same(await inactive(), [])
  t.ok(throttled > 0 && throttled < 60, `it slowed down, and was refused only ${throttled} times`)
})

t.test('a relay that closes with 421 every 50 messages is reconnected to', async (t) => {
  let count = 0
  const from = () => {
    if (++count % 50 === 0) throw refusal(421, '4.7.0 Closing the connection')
  }
  const { relay, send } = await faultyRelay(t, { subscribers: 220, on: { from } })
  t.has((await send()).statistics, { sent: 220, unknown: 0 })
  t.same(relay.recipients(), readers(220))
})

for (const [stage, subscribers] of [
  ['recipient', 40],
  ['message', 40],
  ['message', 3],
  ['from', 3],
]) {
  t.test(`550 5.7.515 at every ${stage} pauses a campaign of ${subscribers}, and suppresses nobody`, async (t) => {
    const on = { [stage]: () => Promise.reject(refusal(550, '5.7.515 Access denied')) }
    const { context, relay, send, inactive } = await faultyRelay(t, { subscribers, on })
    t.match(await send(), { status: 'paused', reason: /5\.7\.515/, statistics: { waiting: subscribers, failed: 0 } })
    t.same(await inactive(), [])
    t.match(JSON.stringify(await context.db.selectFrom('alerts').selectAll().execute()), /Campaign 1 paused/)

    relay.on[stage] = undefined
    t.has(await send(), { status: 'sent' }, 'the same send resumes it')
    t.same(relay.recipients(), readers(subscribers))
  })
}

t.test('a 4xx for one recipient is tried again within seconds', async (t) => {
  const tries = []
  const recipient = async ({ to }) => {
    if (to !== 'reader5@example.com') return
    if (tries.push(Date.now()) === 1) throw refusal(451, '4.7.1 Greylisted')
    // The others must not wait for this one, however slow the machine is.
    await until(() => relay.received.length === 11)
  }
  const { relay, send } = await faultyRelay(t, { on: { recipient } })
  t.has(await send(), { status: 'sent', statistics: { sent: 12 } })
  t.ok(tries[1] - tries[0] >= second, 'it is not tried again at once')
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
  const held = gate()
  const { app, context, relay, send } = await faultyRelay(t, {
    on: { message, from: held.wait },
    env: { CIPHER_SEND_RATE: '200' },
  })
  const stop = new AbortController()
  const serverSender = runSender(context, 'everything', stop.signal)
  t.teardown(() => {
    stop.abort()
    return serverSender
  })
  for (const email of ['odd1@example.com', 'odd2@example.com']) {
    await app.inject({ method: 'POST', url: '/api/newsletter/subscribe', payload: { email } })
  }
  // The campaign is only queued once both confirmations are under way.
  await until(() => held.waiting === 2)
  const sending = send()
  await until(() => held.waiting === 5)
  held.open()
  t.has(await sending, { status: 'sent' })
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
    const { relay, send } = await faultyRelay(t, { on: { [stage]: breakOnce } })
    t.has(await send(), { status: 'sent', statistics: { sent: 12 } })
    t.ok(isBroken)
    t.same(relay.recipients(), readers(12))
  })
}
