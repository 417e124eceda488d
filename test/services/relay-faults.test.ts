import t from 'tap'
import { day, hour, minute, second } from '../../client/shared/durations.ts'
import { classifyFailure } from '../../server/mail/relay-answers.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { runSender } from '../../server/services/delivery/sender.ts'
import { readLease } from '../../server/services/queue/lease.ts'
import { queueMail } from '../../server/services/queue/queue.ts'
import { recipientOfMail } from '../../server/services/queue/recipient.ts'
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
  const alerts = async () => (await listAlerts(context)).map(({ message }) => message).join('\n')
  /** Sends as the server does, until the test ends. */
  function serve() {
    const stop = new AbortController()
    const sender = runSender(context, 'everything', stop.signal)
    t.teardown(() => {
      stop.abort()
      return sender
    })
  }
  const message = { subject: 'Hello', html: '<p>Hello</p>', text: 'Hello', token_slot: null }
  const queueReply = (to) => queueMail(context, { kind: 'reply', message, recipients: [to] })
  const statusOf = async (to) =>
    (await context.db.selectFrom('mails').select('status').where(recipientOfMail, '=', to).executeTakeFirst()).status
  return { ...world, send, inactive, alerts, serve, queueReply, statusOf }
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
    t.same(await listAlerts(context), [])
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
  const { app, relay, send, serve } = await faultyRelay(t, {
    on: { message, from: held.wait },
    env: { CIPHER_SEND_RATE: '200' },
  })
  serve()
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

t.test('answers are told apart', async (t) => {
  for (const [kind, command, response, summary = /./] of [
    ['quota_spent', 'DATA', '550 5.4.5 Daily user sending limit exceeded.'],
    ['quota_spent', 'MAIL FROM', '550 5.7.1 Daily SMTP relay limit exceeded for customer.'],
    ['quota_spent', 'DATA', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
    ['quota_spent', 'DATA', '454 Throttling failure: Daily message quota exceeded'],
    ['quota_spent', 'AUTH PLAIN', '451 Authentication failed: Maximum credits exceeded'],
    ['relay_busy', 'DATA', '454 Throttling failure: Maximum sending rate exceeded'],
    ['relay_blocked', 'DATA', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException'],
    ['relay_blocked', 'AUTH LOGIN', '550 5.7.30 Basic authentication is not supported', /right or wrong/],
    ['relay_blocked', 'AUTH LOGIN', '535 5.7.139 SmtpClientAuthentication is disabled', /right or wrong/],
    ['relay_blocked', 'AUTH PLAIN', '534 5.7.9 Application-specific password required', /app password/],
    ['does_not_fit', 'RCPT TO', '552 5.2.2 Daily quota exceeded'],
    ['does_not_fit', 'DATA', '552 5.3.4 Message size exceeds the relay limit'],
    ['refused', 'RCPT TO', '550 5.2.1 The user you are trying to contact is receiving mail too quickly'],
    ['refused', 'RCPT TO', '553 5.1.3 https://www.spamhaus.org/query/ip/192.0.2.7'],
    ['dead_address', 'RCPT TO', '550 5.2.1 User unknown'],
  ]) {
    const failure = Object.assign(refusal(Number.parseInt(response, 10), response), { command, response })
    t.match(classifyFailure(failure, false), { kind, detail: summary }, response)
  }
})

/** A hook that lets `quota.left` more messages pass, and then answers so. */
function limited(left, ...answer) {
  const quota = { left, refused: 0 }
  quota.message = () => {
    if (quota.left-- > 0) return
    quota.refused++
    throw refusal(...answer)
  }
  return quota
}

for (const answer of [
  [550, '5.4.5 Daily user sending quota exceeded'],
  [554, '5.2.0 Something new'],
  [550, '5.7.1 Words that nobody foresaw'],
]) {
  t.test(`however often cron meets ${answer.join(' ')}, the campaign stays unfinished`, async (t) => {
    const quota = limited(12, ...answer)
    const { relay, send, alerts } = await faultyRelay(t, { subscribers: 30, on: quota })
    for (let run = 0; run < 5; run++) t.has(await send(), { status: 'paused', statistics: { sent: 12, failed: 0 } })
    t.match(await alerts(), /^Campaign 1 paused/)

    quota.left = 100
    t.has(await send(), { status: 'sent', reason: null })
    t.same(relay.recipients(), readers(30))
    t.equal(await alerts(), '')
  })
}

t.test('the server goes on by itself when a quota is back, even a day later', async (t) => {
  const quota = limited(5, 550, '5.4.5 Daily user sending quota exceeded')
  const { context, relay, send, serve, alerts } = await faultyRelay(t, { on: quota })
  t.match(await send(), { status: 'paused', reason: /goes on when the quota is back/ })
  serve()
  quota.left = 100
  context.clock.advance(day + hour)
  await until(async () => (await reportOnCampaign(context, 1)).campaign.status === 'sent')
  t.same(relay.recipients(), readers(12))
  t.equal(await alerts(), '')
})

t.test('a 451 for most of a list that lasts a day gives up on nobody', async (t) => {
  const quota = limited(2, 451, '4.7.1 Try again later')
  const { context, relay, queue, send, serve } = await faultyRelay(t, { on: quota })
  serve()
  const id = await queue()
  const deferred = context.db
    .selectFrom('mails')
    .select('id')
    .where('deferrals', '>', 0)
    .where('status', '=', 'waiting')
  // In two steps, since mail that nobody tried for a whole day is overdue instead.
  for (const step of [day - hour, hour + minute]) {
    await until(async () => (await deferred.where('due_at', '>', context.clock.now()).execute()).length === 10)
    context.clock.advance(step)
  }
  await until(async () => (await reportOnCampaign(context, id)).campaign.status === 'paused')
  t.match(await reportOnCampaign(context, id), {
    campaign: { reason: /put off 10 of 12/ },
    statistics: { sent: 2, waiting: 10 },
  })

  quota.left = 100
  t.has(await send(), { status: 'sent' })
  t.same(relay.recipients(), readers(12))
})

t.test('a reply waits out a refusal of all mail, and fails once it is the only one refused', async (t) => {
  const recipient = () => Promise.reject(refusal(554, '5.7.1 Relay access denied'))
  const { context, relay, serve, queueReply, statusOf, alerts } = await faultyRelay(t, { on: { recipient } })
  serve()
  const waiting = context.db
    .selectFrom('mails')
    .select('id')
    .where('status', '=', 'waiting')
    .where('detail', 'like', '%denied')
  await queueReply('ann@example.org')
  await queueReply('odd@example.org')
  await until(async () => (await waiting.execute()).length === 2)
  t.match(await alerts(), /^Mail is waiting.*Relay access denied$/)

  relay.on.recipient = ({ to }) => (to === 'odd@example.org' ? recipient() : undefined)
  await queueReply('bob@example.org')
  await until(async () => (await statusOf('bob@example.org')) === 'sent')
  context.clock.advance(minute)
  await until(async () => (await alerts()) === '')
  t.same([await statusOf('ann@example.org'), await statusOf('odd@example.org')], ['sent', 'failed'])
})

t.test('"no such user" fails a reply at once only from a relay that has just taken mail', async (t) => {
  const unknown = () => Promise.reject(refusal(550, '5.1.1 User unknown'))
  const allButTypos = ({ to }) => (to.startsWith('typo') ? unknown() : undefined)
  const { context, relay, serve, queueReply, statusOf, alerts } = await faultyRelay(t, {
    on: { recipient: allButTypos },
  })
  serve()
  async function reply(to) {
    await queueReply(to)
    const answered = context.db.selectFrom('mails').select('status').where('detail', 'is not', null)
    return (await until(() => answered.where(recipientOfMail, '=', to).executeTakeFirst())).status
  }
  t.equal(await reply('ann@example.org'), 'sent')
  t.equal(await reply('typo1@example.org'), 'failed')
  t.equal(await reply('bob@example.org'), 'sent')

  context.clock.advance(2 * minute)
  relay.on.recipient = unknown
  t.equal(await reply('cy@example.org'), 'waiting')
  t.match(await alerts(), /^Mail is waiting.*User unknown$/)
  t.equal(await reply('typo2@example.org'), 'waiting')

  relay.on.recipient = allButTypos
  t.equal(await reply('di@example.org'), 'sent')
  context.clock.advance(minute)
  await until(async () => (await alerts()) === '')
  t.equal(await statusOf('typo2@example.org'), 'failed')
  t.same(relay.recipients(), ['ann@example.org', 'bob@example.org', 'cy@example.org', 'di@example.org'])
})

t.test('an admin is told of a relay that is down or silent, until it answers', async (t) => {
  const held = gate()
  const from = () => Promise.reject(refusal(421, '4.3.2 Closed'))
  const { context, relay, serve, queueReply, statusOf, alerts } = await faultyRelay(t, { on: { from } })
  serve()
  await queueReply('ann@example.org')
  await until(async () => (await readLease(context)).trouble)
  context.clock.advance(2 * minute)
  t.match(await until(alerts), /^Mail is waiting.*Closed$/)

  relay.on = { accepted: held.wait }
  await until(() => held.waiting === 1)
  context.clock.advance(2 * minute)
  await until(async () => /has not answered/.test(await alerts()))
  held.open()
  await until(async () => (await statusOf('ann@example.org')) === 'sent')
  t.equal(await alerts(), '')
})
