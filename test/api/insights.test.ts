import { readFileSync } from 'node:fs'
import t from 'tap'
import { day, hour } from '../../client/shared/durations.ts'
import { countEvent } from '../../server/services/analytics/events.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { activate } from '../../server/services/subscribers/activate.ts'
import { createSubscriber, findByAddress } from '../../server/services/subscribers/subscriber.ts'
import { suppressDeadAddress, unsubscribe } from '../../server/services/subscribers/unsubscribe.ts'
import { recordEvent } from '../../server/services/tracking/events.ts'
import { adminApp } from '../support/admin.ts'
import { plainContent } from '../support/campaigns.ts'
import { movableClock } from '../support/context.ts'
import { addSubmissions } from '../support/submissions.ts'
import { importText } from '../support/subscribers.ts'

async function setUp(t) {
  // Noon on 5 March in Toronto, three days before the clocks change.
  const clock = movableClock()
  clock.advance(Date.parse('2026-03-05T17:00Z') - clock.now())
  const { context, call } = await adminApp(t, { clock, env: { CIPHER_TIME_ZONE: 'America/Toronto' } })
  const read = async (days) => (await call('GET', `/api/admin/insights?days=${days}`)).json()
  return { context, clock, read }
}

const column = ({ days }, figure) => days.map((figures) => figures[figure])

t.test('an empty site has a zero for each day', async (t) => {
  const { read } = await setUp(t)
  const insights = await read(3)
  t.same(column(insights, 'day'), ['2026-03-03', '2026-03-04', '2026-03-05'])
  t.same([column(insights, 'subscribers'), insights.campaigns], [[0, 0, 0], []])
  for (const days of [0, 367, 'all']) t.match(await read(days), { success: false, error: /^days: / })
})

t.test('list growth follows people who leave, come back, or leave twice', async (t) => {
  const { context, clock, read } = await setUp(t)
  const join = async (email) =>
    activate(context, await findByAddress(context, email), { event: 'confirmed', source: 'footer', lists: 1 })
  const leave = (address) => unsubscribe(context, { address }, { source: 'link' })
  const [stays, returns, bounces, pending] = ['a', 'b', 'c', 'd'].map((name) => `${name}@example.org`)
  for (const email of [stays, returns, bounces, pending]) {
    await createSubscriber(context, { email, status: 'pending', lists: 0, source: 'footer' })
  }

  const steps = [
    () => join(stays),
    () => join(returns).then(() => join(bounces)),
    () => leave(returns).then(() => join(stays)),
    () => suppressDeadAddress(context, bounces, 'No such user'),
    () => leave(bounces).then(() => join(returns)),
  ]
  for (const step of steps) {
    clock.advance(day)
    await step()
  }
  const insights = await read(6)
  t.same(column(insights, 'subscribers'), [0, 1, 3, 2, 1, 2])
  t.same(column(insights, 'joined'), [0, 1, 2, 0, 0, 1])
  t.same(column(insights, 'left'), [0, 0, 0, 1, 1, 0])
  t.same(column(await read(1), 'subscribers'), [2])
  t.has(await read(2), { totals: { joined: 1, left: 1 }, earlier_totals: { joined: 2, left: 1 } })
})

t.test('enquiries and phone clicks fall on days of the configured zone', async (t) => {
  const { context, clock, read } = await setUp(t)
  const times = ['03-06T12:00', '03-08T04:59', '03-08T05:00', '03-09T03:59', '03-09T04:00']
  await addSubmissions(
    context,
    times.map((time) => ({ submitted_at: Date.parse(`2026-${time}Z`) })),
  )
  clock.advance(3 * day + 10 * hour)
  await countEvent(context, 'phone_call_click')
  clock.advance(2 * hour)

  const insights = await read(3)
  t.same(
    [column(insights, 'enquiries'), column(insights, 'phone_clicks')],
    [
      [1, 2, 1],
      [0, 1, 0],
    ],
  )
  t.has(insights, { totals: { enquiries: 4, phone_clicks: 1 }, earlier_totals: { enquiries: 1, phone_clicks: 0 } })
})

t.test('a campaign is shown once it has mailed someone, for as long as it is in the period', async (t) => {
  const { context, clock, read } = await setUp(t)
  await seedDemoRows(context, { subscribers: 4, submissions: 0 })
  const { campaignId } = await startSend(context, plainContent(), { lists: ['general'], allow: [], actor: 'test' })
  t.same((await read(7)).campaigns, [])

  await deliverBatch(context, { campaignId }, { stop: new AbortController().signal })
  await recordEvent(context, { id: 1, campaignId }, 'opened')
  await recordEvent(context, { id: 2, campaignId }, 'bounced')
  const result = { subject: 'News', day: '2026-03-05', is_rehearsal: true, sent: 4, delivered: 3, unique_views: 1 }
  t.has((await read(7)).campaigns, [result])
  clock.advance(7 * day)
  t.same((await read(7)).campaigns, [])
})

t.test('people imported as already gone, with no date, leave on no day', async (t) => {
  const { context, clock, read } = await setUp(t)
  await importText(context, readFileSync('test/fixtures/undated-opt-outs.csv'))
  t.has(await read(2), { days: Array(2).fill({ subscribers: 1, joined: 0, left: 0 }) })

  clock.advance(day)
  await importText(context, 'email,status\nt1@x.example,unsubscribed')
  t.same(column(await read(2), 'left'), [0, 1], 'a reader whom a later file takes off the list does leave')
})
