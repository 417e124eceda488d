import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { day, hour } from '../../client/shared/durations.ts'
import { raiseAlert } from '../../server/services/alerts.ts'
import { recordAudit } from '../../server/services/audit.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { carryOverErasures } from '../../server/services/privacy/carry-over.ts'
import { eraseAddress } from '../../server/services/privacy/erase.ts'
import { forgetUnconfirmed } from '../../server/services/privacy/unconfirmed.ts'
import { selectMails } from '../../server/services/queue/recipient.ts'
import { recordEvent } from '../../server/services/tracking/events.ts'
import { adminApp } from '../support/admin.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'
import { openContactForm, rowsOf } from '../support/contact.ts'
import { testContext } from '../support/context.ts'
import { linkIn, readOutbox } from '../support/outbox.ts'
import { gate, refusal } from '../support/relay.ts'
import { importText, statuses } from '../support/subscribers.ts'
import { until } from '../support/until.ts'

const email = 'Zelda.Quist@example.com'

async function setUp(t, options = {}) {
  const { app, context, call } = await adminApp(t, options)
  const stop = new AbortController().signal
  const post = (url, payload) => app.inject({ method: 'POST', url, payload })
  async function deliver() {
    const mailIds = (await rowsOf(context, 'mails')).map(({ id }) => id)
    await deliverBatch(context, { campaignId: null, mailIds }, { stop })
    return readOutbox(context.config.dataDir)
  }
  async function mailCampaign() {
    const { campaignId } = await startSend(context, plainContent(), { lists: ['general'], allow: [], actor: 'test' })
    await deliverBatch(context, { campaignId }, { stop })
    return campaignId
  }
  const latestToken = async (path) =>
    linkIn((await deliver()).at(-1), path)
      .split('/')
      .at(-1)
  return { app, context, call, post, deliver, mailCampaign, latestToken }
}

/** The files of the data folder whose bytes hold the text. */
function filesWith({ config: { dataDir } }, text) {
  const names = readdirSync(dataDir, { recursive: true }).filter((name) => name !== 'outbox')
  return names.filter((name) => text.test(readFileSync(join(dataDir, name), 'latin1')))
}

for (const verify of ['true', 'false']) {
  t.test(`only a fresh mailed link downloads or erases, with verification ${verify}`, async (t) => {
    const { app, context, post, deliver, latestToken } = await setUp(t, { env: { CIPHER_VERIFY_SUBSCRIBERS: verify } })
    await importText(context, `email,status\n${email},unsubscribed`)
    const ask = (email) => post('/api/privacy/link', { email })
    const [known, unknown] = [await ask(email), await ask('stranger@example.com')]
    t.same([known.statusCode, known.body], [202, unknown.body])
    t.equal((await deliver()).length, 1)
    const stale = await latestToken('/your-data/')

    context.clock.advance(hour)
    const [{ token: lasting }] = await rowsOf(context, 'subscribers')
    for (const token of [stale, lasting, email]) {
      t.equal((await app.inject(`/api/privacy/${token}/data`)).statusCode, 404)
      t.equal((await post(`/api/privacy/${token}/erase`)).statusCode, 404)
    }

    await ask(email)
    const token = await latestToken('/your-data/')
    t.match(await app.inject(`/your-data/${token}`), { statusCode: 200, headers: { 'cache-control': /no-store/ } })
    const download = await app.inject(`/api/privacy/${token}/data`)
    t.match(download.headers, { 'content-disposition': /attachment/, 'cache-control': 'no-store' })
    t.has(download.json(), {
      email,
      status: 'unsubscribed',
      consent: [{ event: 'imported' }],
      mail: [{ kind: 'link' }],
    })
    t.notMatch(download.body, lasting)

    t.has((await post(`/api/privacy/${token}/erase`)).json(), { subscription: true })
    t.same(await statuses(context), {})
    t.equal((await app.inject(`/api/privacy/${token}/data`)).statusCode, 404)
  })
}

t.test('erasure leaves no trace in any file, keeps the totals, and lets the owner return', async (t) => {
  const { app, context, call, post, deliver, mailCampaign, latestToken } = await setUp(t)
  const others = Array.from({ length: 300 }, (_, n) => `zelda.${n}@example.com`)
  await importText(context, [email, 'bob@example.com'].join('\n'))
  await importText(context, others.join('\n'), { lists: ['devsecops'] })
  await (await openContactForm(app))({ email, message: 'About our Xylophone project.' })
  await call('POST', '/api/admin/submissions/1/reply', { subject: 'Hello', message: 'The Xylophone is fine.' })
  await post('/api/newsletter/subscribe', { email })
  await deliver()
  const campaignId = await mailCampaign()
  const mail = (await selectMails(context).execute()).find((row) => row.campaign_id && row.recipient === email)
  await recordEvent(context, { id: mail.id, campaignId }, 'opened')
  await raiseAlert(context, 'sender_refused', `451 <${email.toUpperCase()}>, and bob@example.com.`)
  await recordAudit(context, email, 'test', { username: email })

  const { data } = (await call('POST', '/api/admin/privacy/data', { email })).json()
  t.has(data, { submissions: [{ replies: [{ subject: 'Hello' }] }], mail: [{ events: [{ kind: 'opened' }] }] })
  const { statistics } = await reportOnCampaign(context, campaignId)
  const traces = /zelda\.quist|xylophone/i
  t.ok(filesWith(context, traces).length > 3)

  const erased = await call('POST', '/api/admin/privacy/erase', { email: email.toLowerCase() })
  t.same(erased.json(), { success: true, subscription: true, submissions: 1 })
  t.same(filesWith(context, traces), [])
  t.same((await reportOnCampaign(context, campaignId)).statistics, statistics)
  t.same(
    (await deliver()).map(({ to }) => to[0].address),
    ['bob@example.com'],
  )
  t.has(await rowsOf(context, 'alerts'), [{ message: '451 <[erased]>, and bob@example.com.' }])
  t.has((await rowsOf(context, 'audit_log')).at(-1), { actor: 'ann', action: 'subscribers.erase' })

  await post('/api/newsletter/subscribe', { email })
  t.has(await importText(context, email), { kept_out: 1 }, 'not even while a sign-up is pending')
  await post(`/api/newsletter/confirm/${await latestToken('/confirm/')}`)
  t.has(await importText(context, email), { existing: 1 })
})

t.test('mail on its way is not tried again, and a late answer leaves no address', async (t) => {
  const held = gate()
  async function recipient({ to }) {
    if (to !== 'reader1@example.com') return
    await held.wait()
    throw refusal(451, `4.2.0 <${to}> try later`)
  }
  const { context, relay, queue, deliver } = await campaignWorld(t, { subscribers: 2, on: { recipient } })
  const campaignId = await queue()
  const delivery = deliver(campaignId)
  await until(() => held.waiting)
  await eraseAddress(context, 'reader1@example.com', 'test')
  held.open()
  await delivery

  t.has((await reportOnCampaign(context, campaignId)).statistics, { recipients: 2, sent: 1, skipped: 1 })
  t.same(relay.recipients(), ['reader2@example.com'])
  t.notMatch(JSON.stringify(await rowsOf(context, 'mails')), 'reader1')
})

t.test('erasing the sales address leaves the announcements of enquiries alone', async (t) => {
  const { app, context, deliver } = await setUp(t)
  await (await openContactForm(app))()
  await eraseAddress(context, context.config.salesEmail, 'test')
  t.equal((await deliver()).length, 1)
})

t.test('erasures are repeated in an older database', async (t) => {
  const [current, older] = [await testContext(t), await testContext(t)]
  await importText(older, `${email}\nbob@example.com`)
  await eraseAddress(current, email, 'test')
  t.equal(await carryOverErasures(older, { secret: current.secret, erasures: await rowsOf(current, 'erasures') }), 1)
  await importText(older, email)
  t.same(await statuses(older), { 'bob@example.com': 'active' })
})

t.test('a sign-up that is never confirmed goes after 30 days', async (t) => {
  const { context, post, deliver } = await setUp(t)
  await importText(context, 'bob@example.com')
  for (const address of [email, 'again@example.com']) await post('/api/newsletter/subscribe', { email: address })
  await deliver()

  context.clock.advance(29 * day)
  await forgetUnconfirmed(context)
  t.has(await statuses(context), { [email]: 'pending' })
  await post('/api/newsletter/subscribe', { email: 'again@example.com' })
  context.clock.advance(day)
  await forgetUnconfirmed(context)
  t.same(await statuses(context), { 'bob@example.com': 'active', 'again@example.com': 'pending' })
  t.notMatch(JSON.stringify([await rowsOf(context, 'mails'), await deliver()]), email)
  t.has(await importText(context, email), { added: 1 })
})

t.test('requests for data are capped apart from management links, and a withheld mail is not claimed', async (t) => {
  const { context, post, deliver } = await setUp(t)
  await importText(context, email)
  for (const url of ['/api/newsletter/manage-link', '/api/privacy/link']) {
    const answers = []
    for (let count = 0; count < 4; count++) answers.push((await post(url, { email })).json().message)
    t.equal(new Set(answers).size, 1)
    t.match(answers[3], 'at most 3 of these a day')
  }
  const mails = await deliver()
  t.same([mails.length, mails.filter(({ text }) => text.includes('/your-data/')).length], [6, 3])
})
