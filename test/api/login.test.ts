import t from 'tap'
import { unattendedHeader } from '../../client/shared/access.ts'
import { hour, minute } from '../../client/shared/durations.ts'
import { logIn } from '../../server/services/admins/login.ts'
import { pruneLogins } from '../../server/services/admins/prune.ts'
import { offerSetupLink } from '../../server/services/admins/setup.ts'
import { adminApp, ann, visitor } from '../support/admin.ts'
import { rowsOf } from '../support/contact.ts'
import { testApp } from '../support/context.ts'

const wrong = { password: 'not the password' }
const user = { id: 1, username: 'ann', role: 'Administrator', role_name: 'admin' }
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))
const countOf = (answers, status) => answers.filter(({ statusCode }) => statusCode === status).length

t.test('logging in and out', async (t) => {
  const { app, context } = await adminApp(t, { env: { CIPHER_BASE_URL: 'https://cipher.example' } })
  const browser = visitor(app)
  t.same((await browser.call('GET', '/api/admin/verify')).json(), { valid: false })
  t.equal((await browser.logIn({ csrf_token: 'stale' })).statusCode, 403)
  t.match((await browser.logIn({ username: ' ' })).json(), { error: 'username: Username is required' })

  const answer = await browser.logIn({ username: ' Ann@Example.com ' })
  t.same(answer.json(), { success: true, user })
  const guarded = { httpOnly: true, secure: true, sameSite: 'Strict' }
  t.match(answer.cookies, [
    { name: 'cipher_session', ...guarded },
    { name: 'cipher_device', ...guarded },
  ])
  t.same((await browser.call('GET', '/api/admin/verify')).json(), { valid: true, user })

  const token = browser.cookies.cipher_session
  t.notMatch(JSON.stringify(await rowsOf(context, 'sessions')), token)
  t.match((await rowsOf(context, 'admins'))[0].password_hash, /^\$argon2id\$/)

  await browser.call('POST', '/api/admin/logout')
  browser.cookies.cipher_session = token
  t.notOk(await browser.isLoggedIn(), 'the session has ended on the server')
  t.same(
    (await rowsOf(context, 'audit_log')).map(({ action }) => action),
    ['admin.create', 'login', 'logout'],
  )
})

t.test('a session expires', async (t) => {
  const { app, context } = await adminApp(t)
  const [idle, busy] = [visitor(app), visitor(app)]
  await Promise.all([idle.logIn(), busy.logIn()])
  const refresh = () => idle.call('GET', '/api/admin/status', undefined, { headers: { [unattendedHeader]: '1' } })

  for (let elapsed = 50 * minute; elapsed < 12 * hour; elapsed += 50 * minute) {
    context.clock.advance(50 * minute)
    t.equal((await refresh()).statusCode, elapsed < hour ? 200 : 401, 'a page that refreshes itself is idle')
    t.ok(await busy.isLoggedIn())
  }
  await pruneLogins(context)
  t.equal((await rowsOf(context, 'sessions')).length, 1, 'only the live one is kept')
  context.clock.advance(21 * minute)
  t.notOk(await busy.isLoggedIn(), 'after twelve hours, however busy')
})

t.test('the fifth failure locks a name for 30 minutes, whether or not it exists', async (t) => {
  const { app, context } = await adminApp(t)
  const stranger = visitor(app)
  const answersTo = async (spellings) => {
    const answers = []
    for (const username of spellings) answers.push(await stranger.logIn({ username, ...wrong }))
    return answers.map((answer) => [answer.statusCode, answer.json().error])
  }
  const real = await answersTo(['ann', 'ANN', ' ann', ann.email, 'Ann'])
  t.match(real, [...[1, 2, 3, 4].map((count) => [401, `${count}/5 attempts`]), [423, 'locked']])
  t.same(await answersTo(['bob', 'BOB', ' bob', 'bob', 'Bob']), real)
  t.notMatch(JSON.stringify([await rowsOf(context, 'login_failures'), await rowsOf(context, 'audit_log')]), /bob/i)

  const restarted = await testApp(t, { dataDir: context.config.dataDir, clock: context.clock })
  context.clock.advance(25 * minute)
  t.equal((await visitor(restarted.app, '192.0.2.9').logIn()).statusCode, 423, 'the right password, after a restart')
  context.clock.advance(5 * minute)
  t.equal((await stranger.logIn()).statusCode, 200)
  await pruneLogins(context)
  t.same(await rowsOf(context, 'login_failures'), [])
})

t.test('a browser that has logged in before has its own counter', async (t) => {
  const { app } = await adminApp(t)
  const [own, stranger] = [visitor(app), visitor(app, '192.0.2.1')]
  await own.logIn(wrong)
  await own.logIn()
  stranger.cookies.cipher_device = `${'0'.repeat(32)}.${own.cookies.cipher_device.split('.')[1]}`
  t.match((await stranger.logIn(wrong)).json().error, '1/5', 'a login clears the count')
  await times(4, () => stranger.logIn(wrong))

  t.equal((await stranger.logIn()).statusCode, 423, 'a made-up device cookie is no use')
  t.equal((await own.logIn()).statusCode, 200)
  t.equal((await stranger.logIn()).statusCode, 423, 'which does not lift the lock')
  await times(5, () => own.logIn(wrong))
  t.equal((await own.logIn()).statusCode, 423)
})

t.test('parallel tries beat neither limit', async (t) => {
  const first = await adminApp(t)
  const restarted = await testApp(t, { dataDir: first.context.config.dataDir, clock: first.context.clock })
  // The service itself, since the route makes tries wait their turn.
  const guess = () => logIn(first.context, { ...ann, ...wrong }, { ipAddress: '192.0.2.1', userAgent: '' })
  const codes = await times(12, () => guess().catch(({ code }) => code))
  t.equal(codes.filter((code) => code === 'unauthorised').length, 4)
  t.match(await rowsOf(first.context, 'login_failures'), [{ failures: 5 }])

  const sprayed = await times(30, (n) => visitor(first.app, `2001:db8::${n + 1}`).logIn({ username: `user${n}` }))
  t.same([countOf(sprayed, 401), countOf(sprayed, 429)], [20, 10], 'one /64 is one address')
  const barred = await visitor(restarted.app, '2001:db8::ff').logIn()
  t.equal(barred.statusCode, 429)
  t.ok(Number(barred.headers['retry-after']) <= 900)
  t.equal((await visitor(first.app, '2001:db8:1::1').logIn({ username: 'other' })).statusCode, 401)
  first.context.clock.advance(15 * minute)
  t.equal((await visitor(first.app, '2001:db8::1').logIn({ username: 'other' })).statusCode, 401)
})

t.test('right passwords are never limited', async (t) => {
  const { app } = await adminApp(t)
  t.equal(countOf(await times(22, () => visitor(app).logIn()), 200), 22)
})

t.test('the setup link creates one admin', async (t) => {
  const { app, context } = await testApp(t)
  const setUp = (token, fields = {}) => visitor(app).call('POST', '/api/admin/setup', { ...ann, token, ...fields })
  t.equal((await setUp('')).statusCode, 410, 'before any link was made')
  const [, replaced] = (await offerSetupLink(context)).split('#')
  const [, token] = (await offerSetupLink(context)).split('#')
  t.equal((await setUp(replaced)).statusCode, 410)
  t.match((await setUp(token, { password: 'short' })).json().error, '8 to 256 characters')

  const answers = await times(3, (n) => setUp(token, { username: `admin${n}`, email: '' }))
  t.same([countOf(answers, 200), countOf(answers, 410)], [1, 2])
  t.equal(await offerSetupLink(context), null)
})
