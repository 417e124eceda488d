import t from 'tap'
import { gate } from '../support/relay.ts'
import { mailingList, readers } from '../support/sending.ts'
import { until } from '../support/until.ts'

t.jobs = 2

/** Once the relay has `count` messages, keeps all five connections waiting for its answer. */
function holdAnswersAt(relay, count) {
  const held = gate()
  relay.on.accepted = () => (relay.received.length >= count ? held.wait() : undefined)
  return { open: held.open, full: () => until(() => held.waiting >= 5) }
}

t.test('1,000 recipients, paused and resumed twice, get one message each', async (t) => {
  const { relay, cipher, start, startSend, send, stats } = await mailingList(t, { subscribers: 1000 })
  for (const [count, begin] of [
    [400, () => startSend()],
    [800, () => start(['campaigns', 'resume', '1'])],
  ]) {
    const held = holdAnswersAt(relay, count)
    const sender = begin()
    await held.full()
    t.equal((await cipher(['campaigns', 'pause', '1'])).code, 0)
    held.open()
    t.equal((await sender.finished).code, 4)
    t.has(await stats(), { status: 'paused', statistics: { sent: count + 4, waiting: 996 - count, unknown: 0 } })
  }

  const again = await send()
  t.equal(again.code, 3, "running the send again does not lift an admin's pause")
  t.match(again.stderr, /campaigns resume 1/)
  t.equal((await cipher(['campaigns', 'resume', '1'])).code, 0)
  t.same(relay.recipients(), readers(1000))
})

t.test('a killed sender skips nobody and mails nobody twice', async (t) => {
  const { relay, cipher, startSend, send, stats } = await mailingList(t, { subscribers: 60 })
  const held = holdAnswersAt(relay, 20)
  const sender = startSend()
  await held.full()
  sender.child.kill('SIGKILL')
  await sender.finished
  const inFlight = relay.received.slice(-5).map(({ to }) => to)
  held.open()

  const result = await send()
  t.equal(result.code, 4, 'this run found outcomes unknown')
  t.has(result.json(), { status: 'sent', statistics: { recipients: 60, sent: 55, unknown: 5, waiting: 0 } })
  t.same(relay.recipients(), readers(60))
  t.same((await stats()).undelivered.map(({ email }) => email).sort(), inFlight.sort())

  t.equal((await send()).code, 0)
  await cipher(['campaigns', 'retry', '1'])
  t.equal(relay.received.length, 60, "only an admin's word resends the unknown")
  t.equal((await cipher(['campaigns', 'retry', '1', '--unknown'])).code, 0)
  t.same(relay.recipients(), [...readers(60), ...inFlight].sort())
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  t.test(`${signal} finishes what is in flight and leaves nothing unknown`, async (t) => {
    const { relay, startSend, send } = await mailingList(t, { subscribers: 200 })
    const held = holdAnswersAt(relay, 10)
    const sender = startSend()
    await held.full()
    sender.child.kill(signal)
    await until(() => sender.output.stderr.includes('Stopping'))
    held.open()

    const stopped = await sender.finished
    t.equal(stopped.code, 4)
    t.has(stopped.json().statistics, { sent: relay.received.length, unknown: 0, waiting: 200 - relay.received.length })
    t.equal((await send()).code, 0)
    t.same(relay.recipients(), readers(200))
  })
}

t.test(
  'a sender that is frozen past its lease claims nothing when it wakes, and its answers still count',
  async (t) => {
    const { relay, startSend, send, stats } = await mailingList(t, { subscribers: 40 })
    const held = holdAnswersAt(relay, 10)
    const frozen = startSend()
    await held.full()
    frozen.child.kill('SIGSTOP')
    held.open()

    t.has((await send()).json().statistics, { sent: 35, unknown: 5 })
    frozen.child.kill('SIGCONT')
    await frozen.finished
    t.has((await stats()).statistics, { sent: 40, unknown: 0 })
    t.same(relay.recipients(), readers(40))
  },
)

t.test('a cancelled campaign stays cancelled', async (t) => {
  const { relay, cipher, startSend, send, stats } = await mailingList(t, { subscribers: 30 })
  const held = holdAnswersAt(relay, 6)
  const sender = startSend()
  await held.full()
  t.equal((await cipher(['campaigns', 'cancel', '1'])).code, 0)
  held.open()
  await sender.finished

  t.has(await stats(), { status: 'cancelled', statistics: { recipients: 30, sent: 10, skipped: 20, waiting: 0 } })
  t.equal((await send()).code, 3)
  for (const command of ['resume', 'retry', 'pause']) t.equal((await cipher(['campaigns', command, '1'])).code, 2)
  t.equal(relay.received.length, 10)
})
