import { text } from 'node:stream/consumers'
import t from 'tap'
import { exportSubscribers } from '../../server/services/subscribers/export.ts'
import { testContext } from '../support/context.ts'
import { newsletter } from '../support/newsletter.ts'
import { importText } from '../support/subscribers.ts'

const email = 'ann@example.com'
const exported = (context) => text(exportSubscribers(context, 'test'))

t.test('the choice rides on the confirmation', async (t) => {
  const { call, confirm, mail, subscribers } = await newsletter(t, { env: { CIPHER_WEEKLY_DIGEST: 'true' } })
  await call('POST', 'subscribe', { email, cadence: 'weekly' })
  t.match((await (await mail()).at(-1).parse()).text, 'weekly digest')
  t.match(await confirm(), { cadence: 'weekly' })

  await call('POST', 'subscribe', { email, preferences: { devsecops: true } })
  t.match(await confirm(), { cadence: 'weekly' })
  await call('POST', 'subscribe', { email, cadence: 'daily' })
  t.match(await subscribers(), [{ cadence: 'weekly' }])
  t.match(await confirm(), { cadence: 'daily' })
  t.match((await call('POST', 'subscribe', { email, cadence: 'monthly' })).json(), { error: /daily or weekly/ })
})

t.test('a reader changes it alone or with their lists, and no import undoes that', async (t) => {
  const env = { CIPHER_WEEKLY_DIGEST: 'true', CIPHER_VERIFY_SUBSCRIBERS: 'false' }
  const { call, context, subscribers } = await newsletter(t, { env })
  const save = async (body) => (await call('PUT', `preferences/${email}`, body)).json()
  await call('POST', 'subscribe', { email })
  t.match(await save({ cadence: 'weekly' }), { cadence: 'weekly', preferences: { general: true } })
  t.match(await save({ preferences: { devsecops: true } }), { cadence: 'weekly' })
  t.match(await save({}), { error: /preferences/ })
  await importText(context, 'email\nbo@example.com')
  t.match((await importText(context, `email,cadence\n${email},daily\nbo@example.com,weekly`)).rows, [
    { reason: 'Stays weekly, as they chose.' },
    { reason: 'Changes to weekly.' },
  ])
  t.match(await subscribers(), [{ cadence: 'weekly' }, { cadence: 'weekly' }])

  await call('POST', 'unsubscribe', { email })
  await call('POST', 'subscribe', { email })
  t.match(await subscribers(), [{ cadence: 'daily' }])
})

t.test('where it is not offered, only an import makes a weekly reader', async (t) => {
  const { call, context } = await newsletter(t, { env: { CIPHER_VERIFY_SUBSCRIBERS: 'false' } })
  const save = (cadence) => call('PUT', `preferences/${email}`, { preferences: {}, cadence })
  t.equal((await call('POST', 'subscribe', { email, cadence: 'weekly' })).statusCode, 400)
  const report = await importText(context, `email,cadence\n${email},weekly\nbo@example.com,\ncy@example.com,hourly`)
  t.match(report, { added: 2, invalid: 1, warnings: { length: 0 } })

  const copy = await testContext(t)
  await importText(copy, await exported(context))
  t.match(await exported(copy), /,cadence\r?\nann@.*,weekly\r?\nbo@.*,daily\r?\n$/)
  t.equal((await save('weekly')).statusCode, 200)
  t.equal((await save('daily')).statusCode, 200)
  t.equal((await save('weekly')).statusCode, 400)
})
