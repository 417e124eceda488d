import { sql } from 'kysely'
import t from 'tap'
import { listAlerts } from '../../server/services/alerts.ts'
import { startChat } from '../support/chat.ts'
import { enquiry, openContactForm, rowsOf } from '../support/contact.ts'
import { testApp } from '../support/context.ts'

async function setUp(t) {
  const chat = await startChat(t)
  const { app, context } = await testApp(t, { env: { ...chat.env, CIPHER_SALES_EMAIL: 'desk@example.org' } })
  const counts = () =>
    Promise.all(['submissions', 'mails', 'chat_notices'].map(async (table) => (await rowsOf(context, table)).length))
  return { app, context, counts, send: await openContactForm(app) }
}

t.test('a message is stored, and queued for the sales address and the team chat', async (t) => {
  const { context, send } = await setUp(t)
  const message = 'Is a < b?\nCopy <bob@example.com>.'
  const answer = await send({
    email: ' Ann@Example.com ',
    message: `<p>${message}</p>`,
    name: 'Ann',
    country: 'Canada',
  })
  t.equal(answer.statusCode, 201)
  t.same(answer.json(), { success: true, message: 'Thank you! Your message has been sent successfully.' })

  const stored = { email: 'Ann@example.com', message, name: 'Ann', country: 'Canada', agree: 1, status: 'new' }
  t.has(await rowsOf(context, 'submissions'), [{ ...stored, ip_address: '127.0.0.1' }])
  t.has(await rowsOf(context, 'mails'), [{ kind: 'enquiry', recipient: 'desk@example.org', status: 'waiting' }])
  const link = 'http://localhost:3000/admin/submissions?open=1'
  t.match(await rowsOf(context, 'messages'), [{ text: link }])
  const text = `Name: Ann\nEmail: Ann@example.com\nCountry: Canada\n\n${message}`
  t.has(await rowsOf(context, 'chat_notices'), [{ text, link }])

  await context.db.deleteFrom('submissions').execute()
  t.same(await rowsOf(context, 'chat_notices'), [], 'deleting it withdraws the notice')
})

t.test('if any part cannot be written, none is', async (t) => {
  const { context, counts, send } = await setUp(t)
  await sql`create trigger broken before insert on chat_notices begin select raise(abort, 'no'); end`.execute(
    context.db,
  )
  t.equal((await send()).statusCode, 500)
  t.same(await counts(), [0, 0, 0])
  t.same(await rowsOf(context, 'quota_uses'), [])
})

t.test('bad input is refused with its cause', async (t) => {
  const { counts, send } = await setUp(t)
  const empty = await send({ email: undefined, message: null, agree: undefined })
  const errors = ['Email is required.', 'Message is required.', 'You must agree to the Privacy Policy.']
  t.equal(empty.statusCode, 400)
  t.same(empty.json(), { success: false, error: errors.join(' '), code: 'invalid_input', errors })

  for (const [fields, status, cause] of [
    [{ email: ['ann@example.com'] }, 400, /^email: /],
    [{ message: 12345678901 }, 400, /^message: /],
    [{ agree: 'false' }, 400, /^agree: /],
    [{ message: 'x'.repeat(40_000) }, 413, /32 KB/],
  ]) {
    const answer = await send(fields)
    t.equal(answer.statusCode, status)
    t.match(answer.json(), { success: false, error: cause })
  }
  const headers = { 'content-type': 'application/json' }
  for (const [payload, status] of Object.entries({ '{"email":': 400, '': 403, null: 403, '"text"': 403, '[]': 403 })) {
    t.equal((await send({}, { headers, payload })).statusCode, status, `a body of ${payload}`)
  }
  t.same(await counts(), [0, 0, 0])
})

t.test('the token must belong to the cookie', async (t) => {
  const { app, counts, send } = await setUp(t)
  const anothers = (await app.inject('/api/csrf-token')).json()
  for (const answer of [
    await send({ csrf_token: undefined }),
    await send({ csrf_token: { length: 1 } }),
    await send(anothers),
    await send({}, { cookies: {} }),
    await send({}, { cookies: { cipher_csrf: 'unsigned' } }),
  ]) {
    t.equal(answer.statusCode, 403)
    t.match(answer.json(), { success: false, code: 'forbidden', error: /allow cookies/ })
  }
  t.same(await counts(), [0, 0, 0])
})

t.test('the secret is a session cookie, and a second tab keeps the first one working', async (t) => {
  const { app } = await testApp(t, { env: { CIPHER_BASE_URL: 'https://www.example.com' } })
  const first = await app.inject('/api/csrf-token')
  const [{ value, ...cookie }] = first.cookies
  t.same(cookie, { name: 'cipher_csrf', path: '/', httpOnly: true, secure: true, sameSite: 'Strict' })
  t.equal(first.headers['cache-control'], 'no-store')

  const cookies = { cipher_csrf: value }
  t.same((await app.inject({ url: '/api/csrf-token', cookies })).cookies, [])
  const payload = { ...enquiry, ...first.json() }
  t.equal((await app.inject({ method: 'POST', url: '/api/contact', cookies, payload })).statusCode, 201)
})

t.test('a filled honeypot gets the usual answer, and reaches nobody', async (t) => {
  const { context, counts, send } = await setUp(t)
  const robot = await send({ website: 'https://spam.example' })
  t.same(await counts(), [0, 0, 0])
  t.has(await listAlerts(context), [{ kind: 'contact_honeypot', count: 1 }])

  const person = await send({ website: '' })
  t.same([robot.statusCode, robot.body], [person.statusCode, person.body])
  t.same(await counts(), [1, 1, 1])
})
