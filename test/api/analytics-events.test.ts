import t from 'tap'
import { rowsOf } from '../support/contact.ts'
import { testApp } from '../support/context.ts'

const report = (app, name = 'phone_call_click') =>
  app.inject({ method: 'POST', url: '/api/analytics/events', payload: { name } })

t.test('clicks are counted by day in the configured zone, with no cookie', async (t) => {
  let now = 0
  const { app, context } = await testApp(t, { env: { CIPHER_TIME_ZONE: 'America/Toronto' }, clock: { now: () => now } })
  for (const time of ['2027-01-14T12:00Z', '2027-01-15T04:59Z', '2027-01-15T05:00Z']) {
    now = Date.parse(time)
    const answer = await report(app)
    t.same([answer.statusCode, answer.body, answer.cookies], [204, '', []])
  }
  t.same(await rowsOf(context, 'daily_events'), [
    { day: '2027-01-14', name: 'phone_call_click', count: 2 },
    { day: '2027-01-15', name: 'phone_call_click', count: 1 },
  ])
})

t.test('an unknown event is refused, and one address cannot run up the count', async (t) => {
  const { app, context } = await testApp(t)
  t.equal((await report(app, 'other')).statusCode, 400)
  const answers = await Promise.all(Array.from({ length: 35 }, () => report(app)))
  t.match(answers.at(-1).json(), { success: false, code: 'rate_limited' })
  t.has(await rowsOf(context, 'daily_events'), [{ count: 29 }])
  t.equal((await app.inject('/api/csrf-token')).statusCode, 200, 'other calls are not limited with it')
})
