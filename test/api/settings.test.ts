import { TOTP } from 'otpauth'
import t from 'tap'
import { second } from '../../client/shared/durations.ts'
import { raiseAlert } from '../../server/services/alerts.ts'
import { recordAudit } from '../../server/services/audit.ts'
import { adminApp, ann, createAdmin, visitor } from '../support/admin.ts'
import { rowsOf } from '../support/contact.ts'
import { relaySettings } from '../support/relay.ts'

const proof = { current_password: ann.password }
const bob = { username: 'bob', password: 'a password for bob' }

t.test('a new password ends every session but leaves its author logged in', async (t) => {
  const { app } = await adminApp(t)
  const [here, elsewhere, thief] = [visitor(app), visitor(app), visitor(app)]
  await Promise.all([here.logIn(), elsewhere.logIn()])
  Object.assign(thief.cookies, here.cookies)
  const change = (new_password) => here.call('POST', '/api/admin/account/password', { ...proof, new_password })

  t.equal((await change('short')).statusCode, 400)
  t.equal((await change('caf\u00e9 au lait')).statusCode, 200)
  t.same(await Promise.all([here, elsewhere, thief].map((browser) => browser.isLoggedIn())), [true, false, false])
  t.equal((await elsewhere.logIn()).statusCode, 401)
  t.equal((await elsewhere.logIn({ password: 'cafe\u0301 au lait' })).statusCode, 200, 'however the accent is encoded')
})

t.test('a lasting change needs the password, which cannot be guessed freely', async (t) => {
  const { call, context } = await adminApp(t)
  await createAdmin(context, 'test', bob)
  const before = await rowsOf(context, 'admins')
  const fields = { username: 'eve', password: 'password of eve', new_password: 'a new password' }
  const own = ['password', 'totp/offer', 'totp/disable', 'recovery-codes'].map((path) => `account/${path}`)
  const statuses = []
  for (const path of [...own, 'admins', 'admins/bob/remove', 'admins/ann/unlock']) {
    statuses.push((await call('POST', `/api/admin/${path}`, { ...fields, current_password: 'a guess' })).statusCode)
  }
  t.same(statuses, [403, 403, 403, 403, 403, 423, 423])
  t.same(await rowsOf(context, 'admins'), before)
})

t.test('the second factor', async (t) => {
  const { app, call, context } = await adminApp(t)
  const post = (path, body) => call('POST', `/api/admin/account/${path}`, body)
  const logIn = (code) => visitor(app).logIn({ code })
  const earlier = visitor(app)

  t.equal((await post('totp/enable', { code: '123456' })).statusCode, 409)
  const { secret, qr_code } = (await post('totp/offer', proof)).json()
  const codeNow = () => new TOTP({ secret }).generate({ timestamp: context.clock.now() })
  t.match(qr_code, /^data:image\/png/)
  t.equal((await earlier.logIn()).statusCode, 200, 'an offer alone changes nothing')
  t.equal((await post('totp/enable', { code: '１２３４５６' })).statusCode, 400)
  const firstCode = codeNow()
  const { recovery_codes } = (await post('totp/enable', { code: firstCode })).json()
  t.notOk(await earlier.isLoggedIn())
  t.equal((await post('totp/offer', proof)).statusCode, 409)

  const asked = await logIn()
  t.same([asked.statusCode, asked.json().totp_required, asked.cookies], [401, true, []])
  t.notOk((await visitor(app).logIn({ password: 'not the password' })).json().totp_required)
  t.equal((await logIn(firstCode)).statusCode, 401, 'the code that turned it on is spent')

  context.clock.advance(30 * second)
  for (const code of [codeNow(), recovery_codes[0].toUpperCase()]) {
    const answers = await Promise.all([logIn(code), logIn(code)])
    t.same(answers.map(({ statusCode }) => statusCode).sort(), [200, 401], 'a code works once')
  }
  t.match((await call('GET', '/api/admin/account')).json(), { has_second_factor: true, recovery_codes_left: 9 })
  t.notMatch(JSON.stringify(await rowsOf(context, 'recovery_codes')), recovery_codes[1].replaceAll('-', ''))

  const renewed = (await post('recovery-codes', proof)).json().recovery_codes
  t.equal((await logIn(recovery_codes[1])).statusCode, 401)
  t.equal((await logIn(renewed[0])).statusCode, 200)

  for (let guess = 0; guess < 5; guess++) {
    await logIn()
    await logIn('no code')
  }
  t.equal((await logIn(renewed[1])).statusCode, 423, 'wrong codes lock, and the right password resets nothing')

  await call('POST', '/api/admin/admins/ann/unlock', proof)
  await post('totp/disable', proof)
  t.equal((await logIn()).statusCode, 200)
})

t.test('admins and their sessions', async (t) => {
  const { app, call } = await adminApp(t)
  const add = (fields) => call('POST', '/api/admin/admins', { ...proof, ...bob, ...fields })
  t.equal((await add({ username: 'ANN' })).statusCode, 409)
  t.equal((await add({ email: 'Ann@example.com' })).statusCode, 409)
  t.equal((await add({ username: 'cli:root' })).statusCode, 400)
  t.equal((await add()).statusCode, 200)

  const [his, hers] = [visitor(app), visitor(app, '192.0.2.7')]
  await his.logIn(bob)
  await hers.logIn()
  const { sessions } = (await call('GET', '/api/admin/account')).json()
  t.same(
    sessions.map(({ ip_address, is_current }) => [ip_address, is_current]),
    [
      ['192.0.2.7', false],
      ['127.0.0.1', true],
    ],
  )
  const path = `/api/admin/account/sessions/${sessions[0].id}`
  t.equal((await his.call('DELETE', path)).statusCode, 404, "another admin's session")
  await call('DELETE', path)
  t.notOk(await hers.isLoggedIn())

  t.notMatch((await call('GET', '/api/admin/admins')).body, 'argon2')
  t.equal((await call('POST', '/api/admin/admins/Ann/remove', proof)).statusCode, 409)
  t.equal((await call('POST', '/api/admin/admins/nobody/remove', proof)).statusCode, 404)
  await call('POST', '/api/admin/admins/bob/remove', proof)
  t.notOk(await his.isLoggedIn())
})

t.test('the audit log is paged, and searched as plain text', async (t) => {
  const { call, context } = await adminApp(t)
  for (let id = 1; id <= 30; id++) await recordAudit(context, 'ann', 'submissions.delete', { id })
  await recordAudit(context, 'cli:root', 'campaign.test', { subject: '100% sure' })
  const read = async (query) => (await call('GET', `/api/admin/audit-log?${query}`)).json()

  t.match(await read(''), { total_count: 32, entries: [{ actor: 'cli:root', detail: { subject: '100% sure' } }] })
  t.equal((await read('page=2')).entries.length, 7)
  t.equal((await read('search=%25')).total_count, 1)
  t.equal((await read('search=DELETE')).total_count, 30)
  t.match((await read('page=0')).error, /^page: /)
})

t.test('the settings in force show no secret', async (t) => {
  const env = {
    ...relaySettings(1),
    CIPHER_SMTP_URL: 'smtp://hidden-user:hidden#pass@127.0.0.1:2525',
    CIPHER_CHAT_WEBHOOK_URL: 'http://hidden:hidden@127.0.0.1:1/hooks/hidden?key=hidden',
    CIPHER_BOUNCE_IMAP_URL: 'imaps://hidden:hidden@127.0.0.1:1',
  }
  const { call, context } = await adminApp(t, { env })
  const answer = await call('GET', '/api/admin/settings')
  t.notMatch(answer.body, new RegExp(`hidden|${context.secret}`))
  t.has(Object.fromEntries(answer.json().settings.map(({ name, value }) => [name, value])), {
    CIPHER_SMTP_URL: 'smtp://••••••@127.0.0.1:2525',
    CIPHER_SEND_RATE: '0',
    CIPHER_DKIM_DOMAIN: null,
  })
})

t.test('a public site without a relay says so, and alerts are dismissed one by one', async (t) => {
  const { call, context } = await adminApp(t, { env: { CIPHER_BASE_URL: 'https://cipher.example' } })
  t.match((await call('POST', '/api/admin/test-mail', { email: ann.email })).json().error, 'CIPHER_SMTP_URL')
  t.equal((await call('POST', '/api/admin/test-mail', { email: 'ann' })).statusCode, 400)
  t.equal((await call('GET', '/api/admin/test-mail/1')).statusCode, 404)

  await raiseAlert(context, 'a/b c', 'First')
  const logged = []
  await raiseAlert(
    { ...context, logger: { warn: (line) => logged.push(line) } },
    'other',
    'Second, for <ann@example.com>',
  )
  t.same(logged, ['Second, for <…@example.com>'], 'the log names no reader')
  await call('DELETE', `/api/admin/alerts/${encodeURIComponent('a/b c')}`)
  const { transport, alerts } = (await call('GET', '/api/admin/status')).json()
  t.same([transport, alerts.map(({ message }) => message)], ['none', ['Second, for <ann@example.com>']])
})
