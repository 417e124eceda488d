import t from 'tap'
import { day, hour, minute } from '../../client/shared/durations.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { openContactForm, rowsOf } from '../support/contact.ts'
import { testApp } from '../support/context.ts'

let messages = 0

async function setUp(t, options = {}) {
  const { app, context } = await testApp(t, options)
  const post = await openContactForm(app)
  const send = (fields = {}, request = {}) => post({ message: `Message number ${++messages}`, ...fields }, request)
  return { context, send }
}

async function statuses(count, request) {
  const answers = await Promise.all(Array.from({ length: count }, (_, index) => request(index + 1)))
  return answers.map(({ statusCode }) => statusCode).sort()
}

const forwardedFor = (addresses) => ({ headers: { 'x-forwarded-for': addresses } })
const minutesToWait = (answer) => Math.round(answer.headers['retry-after'] / 60)
const fourthRefused = [201, 201, 201, 429]

t.test('three accepted messages an hour, in parallel and across a restart', async (t) => {
  const { context, send } = await setUp(t)
  t.same(await statuses(4, () => send({ message: 'Short' })), [400, 400, 400, 400], 'invalid ones do not count')
  t.same(await statuses(4, () => send()), fourthRefused)
  t.equal((await rowsOf(context, 'submissions')).length, 3)

  const restarted = await setUp(t, { dataDir: context.config.dataDir, clock: context.clock })
  context.clock.advance(40 * minute)
  const refused = await restarted.send()
  t.match(refused.json(), { success: false, code: 'rate_limited', error: /Too many submissions/ })
  t.equal(minutesToWait(refused), 20)
  context.clock.advance(20 * minute)
  t.equal((await restarted.send()).statusCode, 201, 'a refusal does not lengthen the wait')
})

t.test('the tenth refusal in an hour blocks that address for a day', async (t) => {
  const { context, send } = await setUp(t)
  await statuses(3 + 8, () => send())
  t.equal(minutesToWait(await send()), 60)
  t.equal(minutesToWait(await send()), 24 * 60)
  t.has(await listAlerts(context), [{ kind: 'contact_blocked', count: 1 }])

  context.clock.advance(day - hour)
  const blocked = await send()
  t.equal(minutesToWait(blocked), 60)
  t.match(blocked.json().error, 'write to sales@example.com')
  t.equal((await send({}, { remoteAddress: '192.0.2.9' })).statusCode, 201)
  context.clock.advance(hour)
  t.equal((await send()).statusCode, 201)
})

t.test('visitors behind a trusted proxy are told apart, and cannot disguise themselves', async (t) => {
  const { context, send } = await setUp(t, { env: { CIPHER_TRUST_PROXY: '127.0.0.1' } })
  t.same(await statuses(4, (n) => send({}, forwardedFor(`192.0.2.${n}`))), [201, 201, 201, 201])
  const stored = (await rowsOf(context, 'submissions')).map((row) => row.ip_address).sort()
  t.same(stored, ['192.0.2.1', '192.0.2.2', '192.0.2.3', '192.0.2.4'])
  t.same(await statuses(4, (n) => send({}, forwardedFor(`198.51.100.${n}, 192.0.2.50`))), fourthRefused)
})

t.test('neither X-Forwarded-For nor another address in an IPv6 /64 buys more', async (t) => {
  const { send } = await setUp(t)
  t.same(await statuses(4, (n) => send({}, forwardedFor(`192.0.2.${n}`))), fourthRefused)
  t.same(await statuses(4, (n) => send({}, { remoteAddress: `2001:db8:0:1::${n}` })), fourthRefused)
  t.equal((await send({}, { remoteAddress: '2001:db8:0:2::1' })).statusCode, 201)
})

t.test('the same address and text within ten minutes is one enquiry, even at the limit', async (t) => {
  const { context, send } = await setUp(t)
  const message = 'Did this reach you?'
  const counts = () => Promise.all(['submissions', 'mails'].map(async (table) => (await rowsOf(context, table)).length))
  t.same(await statuses(4, () => send({ message })), [201, 201, 201, 201])
  t.equal((await send({ message, email: 'ANN@example.com' })).statusCode, 201)
  t.same(await counts(), [1, 1])

  await send({ message, email: 'bo@example.com' })
  context.clock.advance(11 * minute)
  await send({ message })
  t.same(await counts(), [3, 3], 'another sender, or a later time, is a new one')
  t.same([(await send({ message })).statusCode, (await send()).statusCode], [201, 429])
})
