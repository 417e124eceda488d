import { once } from 'node:events'
import { createServer } from 'node:http'
import t from 'tap'
import { listAlerts } from '../../server/services/alerts.ts'
import { describeRelayEvents } from '../../server/services/bounces/webhooks/state.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { findByAddress } from '../../server/services/subscribers/subscriber.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'

const secret = 'a-secret:of-twenty-characters'
const basic = (password) => `Basic ${Buffer.from(`anyone:${password}`).toString('base64')}`

/** A site that listens on loopback, and has sent one campaign through a stand-in for the relay. */
async function site(t, name, { subscribers = 1, env = {} } = {}) {
  const settings = { CIPHER_RELAY: name, CIPHER_RELAY_EVENTS_SECRET: secret, ...env }
  const { app, context, relay, queue, deliver } = await campaignWorld(t, { subscribers, env: settings })
  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  async function send(key) {
    await deliver(await queue(plainContent('News', key)))
    const headerIn = (raw) => (header) => new RegExp(`^${header}: (.*)`, 'im').exec(raw)[1]
    return relay.received.splice(0).map(({ to, raw }) => ({ to, header: headerIn(raw) }))
  }
  const post = (event, authorization = basic(secret)) =>
    fetch(`${url}/api/relay-events/${name}`, {
      method: 'POST',
      headers: { authorization, 'content-type': name === 'ses' ? 'text/plain; charset=UTF-8' : 'application/json' },
      body: typeof event === 'string' ? event : JSON.stringify(event),
    })
  const statusOf = async ({ to }) => (await findByAddress(context, to)).status
  return { context, send, post, statusOf, mails: await send('first') }
}

const gone = '550 5.1.1 User unknown'
const full = '552 5.2.2 Mailbox full'
const unsigned = '550 5.7.26 Unauthenticated mail is not accepted'

const sesBounce = ({ to }, bounceType, bounceSubType, diagnosticCode) => ({
  bounce: { bounceType, bounceSubType, bouncedRecipients: [{ emailAddress: to, diagnosticCode }] },
})
const failed = (reason, message, severity = 'permanent') => ({
  event: 'failed',
  severity,
  reason,
  'delivery-status': message ? { code: 550, message } : null,
})

/** For each relay: how it wraps an event, tied by the header that it echoes, and its events by what they are. */
const relays = {
  ses: {
    wrap: (mail, event) => ({
      Type: 'Notification',
      Message: JSON.stringify({
        mail: { destination: [mail.to], headers: [{ name: 'X-Cipher-Mail', value: mail.header('X-Cipher-Mail') }] },
        ...event(mail),
      }),
    }),
    hard: (mail) => sesBounce(mail, 'Permanent', 'General', `smtp; ${gone}`),
    soft: (mail) => sesBounce(mail, 'Transient', 'MailboxFull'),
    blocked: (mail) => sesBounce(mail, 'Permanent', 'General', unsigned),
    dropped: (mail) => sesBounce(mail, 'Permanent', 'OnAccountSuppressionList'),
    complaint: ({ to }) => ({ complaint: { complainedRecipients: [{ emailAddress: to }] } }),
    unsubscribe: () => ({ subscription: { newTopicPreferences: { unsubscribeAll: true } } }),
    delay: () => ({ eventType: 'DeliveryDelay', deliveryDelay: { delayType: 'MailboxFull' } }),
  },
  postmark: {
    wrap: ({ to, header }, event) => ({
      RecordType: 'Bounce',
      Email: to,
      Metadata: { cipher_mail: header('X-PM-Metadata-cipher_mail') },
      ...event,
    }),
    hard: { Type: 'HardBounce', Details: null },
    soft: { Type: 'SoftBounce', Details: full },
    blocked: { Type: 'SpamNotification', Details: '550 No thanks' },
    dropped: { Type: 'SMTPApiError', Details: 'You tried to send to recipients that have been marked as inactive.' },
    complaint: { RecordType: 'SpamComplaint' },
    unsubscribe: {
      RecordType: 'SubscriptionChange',
      SuppressSending: true,
      SuppressionReason: 'ManualSuppression',
      Metadata: {},
    },
    delay: { Type: 'Transient', Details: gone },
  },
  mailgun: {
    wrap: ({ to, header }, event) => ({
      'event-data': { recipient: to, 'user-variables': JSON.parse(header('X-Mailgun-Variables')), ...event },
    }),
    hard: failed('bounce', gone),
    soft: failed('bounce', full),
    blocked: failed('generic', unsigned),
    dropped: failed('suppress-bounce'),
    complaint: { event: 'complained' },
    unsubscribe: failed('suppress-unsubscribe'),
    delay: failed('generic', full, 'temporary'),
  },
  sendgrid: {
    wrap: ({ to, header }, event) => [null, { email: to, ...JSON.parse(header('X-SMTPAPI')).unique_args, ...event }],
    hard: { event: 'bounce', type: 'bounce', reason: gone, status: '5.1.1' },
    soft: { event: 'bounce', type: 'blocked', reason: full },
    blocked: { event: 'bounce', type: 'bounce', reason: unsigned },
    dropped: { event: 'dropped', reason: 'Bounced Address' },
    complaint: { event: 'spamreport' },
    unsubscribe: { event: 'dropped', reason: 'Unsubscribed Address' },
    delay: { event: 'deferred', response: full },
  },
  brevo: {
    wrap: ({ to, header }, event) => ({ email: to, 'X-Mailin-custom': header('X-Mailin-custom'), ...event }),
    hard: { event: 'hard_bounce', reason: gone },
    soft: { event: 'soft_bounce', reason: full },
    blocked: { event: 'error', reason: 'Sender not valid' },
    dropped: { event: 'blocked', reason: 'blocked : due to blacklist user' },
    complaint: { event: 'spam' },
    unsubscribe: { event: 'unsubscribed' },
    delay: { event: 'deferred', reason: full },
  },
}

for (const [name, { wrap, ...events }] of Object.entries(relays)) {
  t.test(`the events of ${name}, each sent twice`, async (t) => {
    const { context, mails, post, statusOf } = await site(t, name, { subscribers: 7 })
    const statuses = {}
    for (const [index, [kind, event]] of Object.entries(events).entries()) {
      const body = wrap(mails[index], event)
      t.same([(await post(body)).status, (await post(body)).status], [200, 200])
      statuses[kind] = await statusOf(mails[index])
    }
    const active = { soft: 'active', blocked: 'active', dropped: 'active', delay: 'active' }
    t.same(statuses, { ...active, hard: 'bounced', complaint: 'complained', unsubscribe: 'unsubscribed' })
    const recorded = await context.db.selectFrom('bounces').select('kind').execute()
    t.same(recorded.map(({ kind }) => kind).sort(), ['blocked', 'complaint', 'dropped', 'hard', 'soft', 'unsubscribe'])
    t.has((await reportOnCampaign(context, 1)).statistics, { sent: 7, delivered: 3, unsubscribed: 1 })
    t.same((await listAlerts(context)).map(({ kind, count }) => `${kind} ${count}`).sort(), [
      'relay_dropped 1',
      'sender_refused 1',
    ])

    for (const unknown of [
      '',
      'A sentence',
      '[[]]',
      { event: 'new', RecordType: 7, 'event-data': 1, Message: 'Hello' },
    ]) {
      t.equal((await post(unknown)).status, 200)
    }
  })
}

t.test('only the secret opens the route, and it is shown nowhere', async (t) => {
  const { context, mails, post, statusOf } = await site(t, 'brevo')
  const bounce = relays.brevo.wrap(mails[0], relays.brevo.hard)
  for (const authorization of ['', basic(''), basic(`${secret}x`), `Bearer ${secret}`, `Basic ${btoa(secret)}`]) {
    const { status, headers } = await post(bounce, authorization)
    t.match([status, headers.get('www-authenticate')], [401, /^Basic/])
  }
  t.equal(await statusOf(mails[0]), 'active')
  t.has(await describeRelayEvents(context), { is_open: true, last_event_at: null })

  t.equal((await post({ ...bounce, padding: 'x'.repeat(900_000) })).status, 200)
  const state = await describeRelayEvents(context)
  t.match(state, { address: 'http://cipher:SECRET@localhost:3000/api/relay-events/brevo', last_event_at: /^20/ })
  t.notMatch(JSON.stringify([state, context.logs]), secret)

  const closed = await site(t, 'brevo', { env: { CIPHER_RELAY_EVENTS_SECRET: '' } })
  t.equal((await closed.post(bounce, basic(''))).status, 401)
})

t.test('an event that cannot be stored is asked for again, in the way that each relay takes', async (t) => {
  for (const [name, status] of Object.entries({ postmark: 503, brevo: 429 })) {
    const { context, mails, post } = await site(t, name)
    await context.db.schema.dropTable('bounces').execute()
    t.equal((await post(relays[name].wrap(mails[0], relays[name].hard))).status, status)
  }
})

t.test('an event that names only an address counts once, and one about other mail not at all', async (t) => {
  const { send, mails, post, statusOf } = await site(t, 'sendgrid')
  const email = mails[0].to
  for (const key of ['b', 'c', 'd']) {
    await post([{ email, sg_event_id: 'the same', ...relays.sendgrid.soft }])
    await send(key)
  }
  await post([{ email, 'smtp-id': '<1@other.example>', ...relays.sendgrid.hard }])
  t.equal(await statusOf(mails[0]), 'active')
  await post([{ email, ...relays.sendgrid.hard }])
  t.equal(await statusOf(mails[0]), 'bounced')
})

t.test('an opt-out is honoured though its event lacks fields, or has them as null', async (t) => {
  const mailgun = await site(t, 'mailgun')
  const [leaver] = mailgun.mails
  await mailgun.post({ 'event-data': { recipient: leaver.to, 'user-variables': {}, ...relays.mailgun.hard } })
  t.equal(await mailgun.statusOf(leaver), 'active', 'a bounce must name its mail')
  await mailgun.post({ 'event-data': { recipient: leaver.to, 'user-variables': {}, event: 'unsubscribed' } })
  t.equal(await mailgun.statusOf(leaver), 'unsubscribed')

  const ses = await site(t, 'ses')
  await ses.post(relays.ses.wrap(ses.mails[0], (mail) => ({ bounce: null, ...relays.ses.complaint(mail) })))
  t.equal(await ses.statusOf(ses.mails[0]), 'complained')
})

t.test('a batch that calls everyone dead costs no reader', async (t) => {
  const { context, mails, post, statusOf } = await site(t, 'sendgrid', { subscribers: 30 })
  await post(mails.flatMap((mail) => relays.sendgrid.wrap(mail, relays.sendgrid.hard)))
  t.same(new Set(await Promise.all(mails.map(statusOf))), new Set(['active']))
  t.has(await reportOnCampaign(context, 1), { campaign: { status: 'paused' }, statistics: { waiting: 30 } })
})

t.test("Amazon's confirmation link is shown until events come, and is not fetched", async (t) => {
  const { context, mails, post } = await site(t, 'ses')
  let calls = 0
  const amazon = createServer((_request, response) => response.end(String(++calls)))
  await once(amazon.listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => amazon.close())
  const SubscribeURL = `http://127.0.0.1:${amazon.address().port}/?Action=ConfirmSubscription`

  t.equal((await post({ Type: 'SubscriptionConfirmation', Message: 'You have chosen', SubscribeURL })).status, 200)
  t.match(await listAlerts(context), [{ message: SubscribeURL }])
  t.has(await describeRelayEvents(context), { confirmation_url: SubscribeURL })
  await post(relays.ses.wrap(mails[0], relays.ses.delay))
  t.same([await listAlerts(context), calls], [[], 0])
})
