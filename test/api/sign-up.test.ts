import t from 'tap'
import { day, hour } from '../../client/shared/durations.ts'
import { plainContent } from '../support/campaigns.ts'
import { newsletter } from '../support/newsletter.ts'

const chosen = ({ preferences }) => Object.keys(preferences).filter((list) => preferences[list])

t.test('a sign-up counts once it is confirmed, and its consent is on record', async (t) => {
  const { context, call, signUp, confirmationToken, subscribers } = await newsletter(t)
  t.match((await signUp(' Ann@Example.com ', { devsecops: true })).json(), { confirmation_required: true })
  t.has(await subscribers(), [{ status: 'pending', lists: 0 }])

  const token = await confirmationToken()
  const confirmed = (await call('POST', `confirm/${token}`)).json()
  t.same(chosen(confirmed), ['devsecops'])
  t.not(confirmed.token, token, 'the lasting token is another')
  t.same((await call('POST', `confirm/${token}`)).json(), confirmed, 'a second press changes nothing')
  t.match(await context.db.selectFrom('consent_events').selectAll().execute(), {
    length: 2,
    0: { event: 'requested', source: 'footer', ip_address: '192.0.2.1', wording: /unsubscribe|withdraw/ },
    1: { event: 'confirmed' },
  })
})

t.test('signing up again answers the same, and changes nothing until it is confirmed', async (t) => {
  const { context, call, signUp, subscribe, confirm, subscribers } = await newsletter(t)
  const strangersAnswer = (await signUp('stranger@example.com')).body
  const token = await subscribe('ann@example.com')

  for (const [status, lists] of [
    ['active', ['general', 'cloud_security']],
    ['unsubscribed', ['cloud_security']],
    ['bounced', ['cloud_security']],
    ['complained', ['cloud_security']],
  ]) {
    context.clock.advance(day)
    await context.db.updateTable('subscribers').set({ status }).where('token', '=', token).execute()
    const before = await subscribers()
    t.equal((await signUp('ann@example.com', { general: false, cloud_security: true })).body, strangersAnswer)
    t.same(await subscribers(), before, status)
    t.same(chosen(await confirm()), lists)
    t.has((await call('GET', `token/${token}`)).json(), { status: 'active' }, 'the old link still works')
  }
})

t.test('a confirmation link expires, can be sent again, and brings nobody back who has left', async (t) => {
  const { context, call, signUp, confirmationToken, subscribers } = await newsletter(t)
  await signUp('ann@example.com')
  const first = await confirmationToken()
  context.clock.advance(8 * day)
  t.equal((await call('POST', `confirm/${first}`)).statusCode, 410)
  t.equal((await call('POST', `confirm/${first}/resend`)).statusCode, 202)

  const second = await confirmationToken()
  const { token } = (await call('POST', `confirm/${second}`)).json()
  await call('POST', `unsubscribe/${token}`)
  t.equal((await call('POST', `confirm/${second}`)).statusCode, 410)
  t.equal((await call('POST', `confirm/${token}`)).statusCode, 404, 'the lasting token confirms nothing')
  t.has(await subscribers(), [{ status: 'unsubscribed' }])
})

t.test('confirmation mail is capped per address, per IP address and overall', async (t) => {
  const { context, call, signUp, mail } = await newsletter(t)
  const alerts = async () => (await context.db.selectFrom('alerts').select('message').execute()).map((a) => a.message)

  for (let n = 0; n < 50; n++) {
    const { statusCode } = await signUp(n % 2 ? 'Ann@example.com' : 'ann@example.com', undefined, `192.0.2.${n}`)
    if (statusCode !== 200) t.fail(`try ${n} answered ${statusCode}`)
  }
  t.equal((await mail()).length, 3)

  for (let n = 0; n < 20; n++) await signUp(`near${n}@example.com`, undefined, `2001:db8::${n + 1}`)
  t.match(await signUp('late@example.com', undefined, '2001:db8::ffff'), {
    statusCode: 429,
    headers: { 'retry-after': /^\d+$/ },
  })
  const linkRequest = await call('POST', 'manage-link', { email: 'a@example.com' }, { remoteAddress: '2001:db8::1' })
  t.equal(linkRequest.statusCode, 202, 'link mails are counted apart')

  for (let n = 0; n < 500; n++) await signUp(`far${n}@example.com`, undefined, `198.51.100.${n % 250}`)
  t.equal((await mail()).length, 500)
  t.match((await alerts()).join(), /3 confirmation mails a day.*20 confirmation.*500 confirmation/)

  context.clock.advance(hour)
  await signUp('later@example.com')
  t.equal((await mail()).length, 501)
})

t.test('one mailbox is one subscriber however it is spelt, and gets one message', async (t) => {
  const { relay, subscribe, subscribers, queue, mail } = await newsletter(t)
  await subscribe('Ann@Example.com')
  await subscribe('ann@example.com', { devsecops: true })
  await subscribe('x@bücher.example')
  await subscribe('x@xn--bcher-kva.example')
  await subscribe("o'neil@example.com")
  t.equal((await subscribers()).length, 3)

  relay.received.length = 0
  await queue(plainContent(), { lists: ['general', 'devsecops'] })
  t.same((await mail()).map(({ raw }) => /^To: (.*)/m.exec(raw)[1]).sort(), [
    'Ann@example.com',
    "o'neil@example.com",
    'x@xn--bcher-kva.example',
  ])
})

t.test('a bad sign-up is refused with its cause, and nothing is stored', async (t) => {
  const { call, subscribers } = await newsletter(t)
  for (const [body, error] of [
    [{}, /Email is required/],
    [{ email: 'ann@example' }, /valid email address/],
    [{ email: 'ann@example.com\r\nBcc: eve@example.org' }, /valid email address/],
    [{ email: 'ann@example.com', preferences: { general: 'yes' } }, /general/],
    [{ email: 'ann@example.com', preferences: { general: false } }, /at least one/],
    [{ email: 'ann@example.com', source: 'elsewhere' }, /source/],
  ]) {
    const response = await call('POST', 'subscribe', body)
    t.equal(response.statusCode, 400)
    t.match(response.json().error, error)
  }
  t.same(await subscribers(), [])
})
