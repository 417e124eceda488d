import { parse } from 'csv-parse/sync'
import t from 'tap'
import { loadConfig } from '../../server/config.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { checkReplyFrom } from '../../server/services/doctor/reply-from.ts'
import { leadFromVisit } from '../../server/services/leads/from-visit.ts'
import { eraseAddress } from '../../server/services/privacy/erase.ts'
import { disclosePersonalData } from '../../server/services/privacy/personal-data.ts'
import { adminApp } from '../support/admin.ts'
import { startChat } from '../support/chat.ts'
import { openContactForm, rowsOf } from '../support/contact.ts'
import { temporaryFolder } from '../support/folders.ts'
import { refusal, startRelay } from '../support/relay.ts'

const visit = {
  url: 'http://localhost:3000/services/devsecops?utm_source=linkedin&utm_campaign=%3DSUM(1)+%3Cb%3E&gclid=secret',
  referrer: 'https://www.linkedin.com/feed/?trk=secret',
}
const lead = {
  landing_page: '/services/devsecops',
  referrer: 'linkedin.com',
  utm_source: 'linkedin',
  utm_medium: null,
  utm_campaign: '=SUM(1) <b>',
  utm_term: null,
  utm_content: null,
}

t.test('only a path, a host and five short lines are kept of a visit', async (t) => {
  const read = (url, referrer = '') => leadFromVisit({ baseUrl: 'https://cipher.example' }, { url, referrer })
  const paths = {
    '/': '/',
    '/blog/': '/blog',
    '/blog/a-post/?x=1#part': '/blog/a-post',
    '/subscription-management/TOKEN?email=ann@example.com': '/subscription-management',
    '/newsletter/confirm/TOKEN': '/newsletter',
    '/your-data/TOKEN': '/your-data',
  }
  for (const [url, path] of Object.entries(paths)) t.equal(read(url).landing_page, path, url)
  t.equal(read('/', 'https://www.cipher.example/').referrer, null, 'the site does not refer to itself')
  t.equal(read('/', 'android-app://com.linkedin.android/').referrer, 'com.linkedin.android')
  t.equal(read('/?UTM_Term=a%0D%0AEmail:%00%E2%80%AE+b').utm_term, 'a Email: b')
  t.equal(read(`/?utm_term=${'😀'.repeat(500)}`).utm_term, '😀'.repeat(100))
  t.equal(read('http://', 'nonsense'), null)
})

t.test('an enquiry shows its service and lead everywhere, until it is erased', async (t) => {
  const { app, context, call } = await adminApp(t, { env: (await startChat(t)).env })
  const send = await openContactForm(app)
  t.match((await send({ service: 'plumbing' })).json().error, /^Service must be one of application-security, /)
  t.equal((await send({ service: 'devsecops', visit })).statusCode, 201)
  t.equal((await send({ email: 'bob@example.com', visit: { url: 7 } })).statusCode, 201, 'a bad visit loses no enquiry')

  t.has((await call('GET', '/api/admin/submissions/1')).json().submission, { service: 'devsecops', lead })
  t.has((await call('GET', '/api/admin/submissions/2')).json().submission, { service: null, lead: null })
  const [mail] = await rowsOf(context, 'messages')
  const [notice] = await rowsOf(context, 'chat_notices')
  for (const line of ['Service: DevSecOps', 'Referring site: linkedin.com', 'UTM campaign: =SUM(1) <b>']) {
    t.match([mail.text, notice.text], [line, line])
  }
  t.match(mail.html, '=SUM(1) &lt;b&gt;')
  const rows = parse((await call('GET', '/api/admin/submissions/export')).body, { columns: true, bom: true })
  t.has(rows[1], { service: 'devsecops', landing_page: lead.landing_page, utm_campaign: "'=SUM(1) <b>" })

  t.has((await disclosePersonalData(context, 'ann@example.com', 'test')).submissions, [{ service: 'devsecops', lead }])
  await eraseAddress(context, 'ann@example.com', 'test')
  t.same(await rowsOf(context, 'submission_leads'), [])
  t.notMatch(JSON.stringify(await rowsOf(context, 'messages')), 'linkedin')
})

for (const isVerified of [true, false]) {
  t.test(`a sign-up keeps its lead, and counts once it is confirmed (verified: ${isVerified})`, async (t) => {
    const { app, context, call } = await adminApp(t, { env: { CIPHER_VERIFY_SUBSCRIBERS: String(isVerified) } })
    const signUp = (visit) => call('POST', '/api/newsletter/subscribe', { email: 'cy@example.com', visit })
    const leads = async () => (await call('GET', '/api/admin/insights')).json().leads
    await signUp(visit)
    if (isVerified) {
      t.same((await leads()).landing_pages, [])
      const [{ text }] = await rowsOf(context, 'messages')
      await call('POST', `/api${/\/newsletter\/confirm\/[\w-]+/.exec(text)[0]}`)
    }
    context.clock.advance(3600_000)
    await signUp({ url: '/about' })
    const send = await openContactForm(app)
    await send({ service: 'cloud-security', visit: { url: '/?utm_source=LinkedIn&utm_campaign=%3Dsum(1)+%3Cb%3E' } })

    t.same(await leads(), {
      landing_pages: [
        { name: '/', enquiries: 1, sign_ups: 0 },
        { name: '/services/devsecops', enquiries: 0, sign_ups: 1 },
      ],
      referrers: [{ name: 'linkedin.com', enquiries: 0, sign_ups: 1 }],
      campaigns: [{ name: '=SUM(1) <b> / linkedin', enquiries: 1, sign_ups: 1 }],
      services: [{ name: 'Cloud Security', enquiries: 1, sign_ups: 0 }],
    })
    t.same((await disclosePersonalData(context, 'cy@example.com', 'test')).lead, lead)
    await eraseAddress(context, 'cy@example.com', 'test')
    t.same(await rowsOf(context, 'subscriber_leads'), [])
  })
}

t.test('CIPHER_REPLY_FROM is the From of replies alone, and bounces keep their address', async (t) => {
  const envelopes = new Set()
  const relay = await startRelay(t, {
    onMailFrom({ address }, _session, done) {
      envelopes.add(address)
      done()
    },
  })
  const env = { ...relay.env, CIPHER_REPLY_FROM: 'Cipher Sales <sales@cipher.example>' }
  const { app, context, call } = await adminApp(t, { env })
  async function reply(message) {
    await call('POST', '/api/admin/submissions/1/reply', { subject: 'Your enquiry', message })
    const mailIds = (await rowsOf(context, 'mails')).map(({ id }) => id)
    await deliverBatch(context, { campaignId: null, mailIds }, { stop: new AbortController().signal })
  }
  await (await openContactForm(app))()
  await reply('Hello')
  const senders = await Promise.all(relay.received.map(async ({ parse }) => (await parse()).from.address))
  t.same(senders.sort(), ['briefings@cipher.example', 'sales@cipher.example', 'sales@cipher.example'])
  t.same([...envelopes], ['briefings@cipher.example'])

  relay.on.message = () => Promise.reject(refusal(554, 'Message rejected: Email address is not verified'))
  await reply('Hello again')
  t.match((await call('GET', '/api/admin/submissions/1')).json().submission.replies[1].detail, 'CIPHER_REPLY_FROM')

  const doctor = (CIPHER_REPLY_FROM) => checkReplyFrom(loadConfig(temporaryFolder(), { ...env, CIPHER_REPLY_FROM }))
  t.match(doctor('sales@cipher.example'), [{ level: 'ok' }])
  t.match(doctor('sales@other.example'), [{ level: 'warning', message: /may fail DMARC/ }])
  t.same(doctor(''), [])
})
