import t from 'tap'
import { hour } from '../../client/shared/durations.ts'
import { newsletter } from '../support/newsletter.ts'
import { gate } from '../support/relay.ts'
import { until } from '../support/until.ts'

const unverified = { env: { CIPHER_VERIFY_SUBSCRIBERS: 'false' } }

t.test('a bare address opens nothing, and is told the same whether it subscribes or not', async (t) => {
  const { call, subscribe, mail, lastLink } = await newsletter(t)
  const token = await subscribe('ann@example.com')
  const answers = async (email) =>
    (
      await Promise.all([
        call('GET', `preferences/${email}`),
        call('PUT', `preferences/${email}`, { preferences: { general: false } }),
        call('POST', 'unsubscribe', { email }),
        call('POST', 'manage-link', { email }),
      ])
    ).map(({ statusCode, body }) => [statusCode, body])

  const anns = await answers('ann@example.com')
  t.same(
    anns.map(([status]) => status),
    [401, 401, 401, 202],
  )
  t.same(await answers('bob@example.com'), anns)
  t.equal((await mail()).length, 2)
  t.match(await lastLink('/subscription-management/'), token)
})

t.test('the token opens its own subscription for a short while', async (t) => {
  const { context, call, subscribe } = await newsletter(t)
  await subscribe('bob@example.com')
  const opened = await call('GET', `token/${await subscribe('ann@example.com')}`)
  t.has(opened.json(), { email: 'ann@example.com' })
  const withPass = { cookies: { [opened.cookies[0].name]: opened.cookies[0].value } }
  const read = (email) => call('GET', `preferences/${email}`, undefined, withPass)

  await call('PUT', 'preferences/ann@example.com', { preferences: { general: false, devsecops: true } }, withPass)
  t.match((await read('ann@example.com')).json(), {
    confirmed_at: /^\d{4}-/,
    preferences: { general: false, devsecops: true, advisory_services: false },
  })
  t.equal((await read('bob@example.com')).statusCode, 401)
  context.clock.advance(hour)
  t.equal((await read('ann@example.com')).statusCode, 401)
  t.equal((await call('GET', 'token/unknown')).statusCode, 404)
})

t.test('without verification, a bare address signs up, reads, changes and leaves', async (t) => {
  const { call, signUp, mail } = await newsletter(t, unverified)
  t.has((await signUp('a+news@example.com')).json(), { confirmation_required: false })
  t.same(await mail(), [])
  for (const spelling of ['a+news@example.com', 'a%2Bnews%40example.com']) {
    t.has((await call('GET', `preferences/${spelling}`)).json(), { email: 'a+news@example.com' })
  }
  t.equal((await call('GET', 'preferences/a@example.com')).statusCode, 404)
  const paused = await call('PUT', 'preferences/a+news@example.com', { preferences: { general: false } })
  t.notOk(Object.values(paused.json().preferences).includes(true))

  const leave = (email) => call('POST', 'unsubscribe', { email })
  t.equal((await leave('a@example.com')).statusCode, 404)
  t.equal((await leave('a+news@example.com')).statusCode, 200)
  t.match((await leave('a+news@example.com')).json().error, /already unsubscribed/)
})

t.test('a gateway that fetches every link confirms and unsubscribes nobody', async (t) => {
  const { app, signUp, subscribe, queue, mail, subscribers } = await newsletter(t)
  await subscribe('ann@example.com')
  await signUp('bob@example.com')
  await queue()
  const texts = await Promise.all((await mail()).map(async ({ parse }) => (await parse()).text))
  const paths = texts.join(' ').match(/(?<=localhost:3000)\/[^\s\]>)]+/g)
  t.match(paths.join(), /\/newsletter\/confirm\/.*\/unsubscribe\//)

  for (const url of paths) for (const method of ['GET', 'HEAD']) await app.inject({ method, url })
  t.has(await subscribers(), [{ status: 'active' }, { status: 'pending' }])
})

t.test('one click unsubscribes, however it is encoded and however often', async (t) => {
  const { app, subscribe, subscribers } = await newsletter(t)
  const multipart = '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--\r\n'
  for (const [email, type, payload] of [
    ['ann@example.com', 'application/x-www-form-urlencoded', 'List-Unsubscribe=One-Click'],
    ['bob@example.com', 'multipart/form-data; boundary=b', multipart],
  ]) {
    const url = `/unsubscribe/${await subscribe(email)}`
    const headers = { 'content-type': type, origin: 'https://mail.example' }
    for (const time of ['first', 'second']) {
      t.equal((await app.inject({ method: 'POST', url, headers, payload })).statusCode, 200, `${type}, ${time} time`)
    }
  }
  t.has(await subscribers(), [{ status: 'unsubscribed' }, { status: 'unsubscribed' }])
})

t.test('someone who leaves is dropped from a send under way', async (t) => {
  const held = gate()
  const { app, context, queue, mail, subscribers } = await newsletter(t, {
    subscribers: 12,
    on: { recipient: held.wait },
  })
  await queue()
  await until(() => held.waiting === 5)
  const last = (await subscribers()).at(-1)
  await app.inject({ method: 'POST', url: `/unsubscribe/${last.token}` })
  held.open()

  const recipients = (await mail()).map(({ to }) => to)
  t.equal(recipients.length, 11)
  t.notOk(recipients.includes(last.email))
  const row = context.db.selectFrom('mails').select('status').where('subscriber_id', '=', last.id)
  t.same(await row.execute(), [{ status: 'skipped' }])
})
