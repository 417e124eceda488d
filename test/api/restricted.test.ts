import t from 'tap'
import { smtpTransport } from '../../server/mail/smtp.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { startChat } from '../support/chat.ts'
import { rowsOf } from '../support/contact.ts'
import { linkIn } from '../support/outbox.ts'
import { refusal, startRelay } from '../support/relay.ts'
import { addClients, markedFile, source } from '../support/restricted.ts'
import { until } from '../support/until.ts'

const held = { http: 409, held: ['tlp'] }

async function desk(t, options = {}) {
  const office = await campaignApi(t, { subscribers: 1, ...options })
  const { app, context, post, upload } = office
  await addClients(context)
  const statusOf = async (url) => (await app.inject(url)).statusCode
  return {
    ...office,
    statusOf,
    open: async (tlp, text = {}) => (await upload(markedFile(tlp, text))).data,
    send: (cti_data, target_lists, more = {}) => post('/api/cti/send-campaign', { cti_data, target_lists, ...more }),
    test: (cti_data, address) => post('/api/cti/send-test', { cti_data, test_emails: [address] }),
    correct: (id, cti_data, more = {}) => post(`/api/campaigns/${id}/correct`, { cti_data, note: 'Mended.', ...more }),
    pictureStatus: async () => statusOf(`/pictures/${(await rowsOf(context, 'pictures'))[0].name}`),
    /** What a visitor is answered for each link to a web copy that was ever made. */
    async webCopies() {
      const tokens = (await rowsOf(context, 'messages')).flatMap(({ view_token }) => view_token ?? [])
      return [...new Set(await Promise.all(tokens.map((token) => statusOf(`/view/${token}`))))]
    },
  }
}

function isSealed(t, { html, text, attachments }) {
  t.match(attachments, [{ mimeType: 'image/png', related: true }])
  t.match(html, `src="cid:${attachments[0].contentId.slice(1, -1)}"`)
  t.notMatch(html + text, /\/pictures\/|\/view\/|View in browser/)
}

function isRestricted(t, mail, subject) {
  isSealed(t, mail)
  t.equal(mail.subject, subject)
  t.match(mail.text, /^TLP:AMBER\nShare it only/)
  t.match(mail.html, `href="${source}"`)
  t.notMatch(mail.html, /\/[co]\//, 'no click or open is tracked')
}

t.test('each marking goes to just the lists whose ceiling takes it', async (t) => {
  const { open, post } = await desk(t)
  const lists = ['general', 'moss', 'acme', 'vault']
  const allowed = { CLEAR: lists, GREEN: lists.slice(1), AMBER: lists.slice(2), 'AMBER+STRICT': ['vault'], RED: [] }
  for (const [tlp, expected] of Object.entries(allowed)) {
    const cti_data = await open(tlp)
    const passed = []
    for (const list of lists) {
      const { action } = await post('/api/cti/review-campaign', { cti_data, target_lists: [list], allow: ['tlp'] })
      if (action === 'create') passed.push(list)
    }
    t.same(passed, expected, tlp)
  }
})

t.test('a restricted briefing reaches its lists, and nothing else', async (t) => {
  const { open, send, test, correct, post, relay, context, finished, ...site } = await desk(t)
  const amber = await open('AMBER')
  t.match(await send(amber, ['acme', 'moss']), { ...held, error: /above the ceiling of moss \(TLP:GREEN\)\.$/ })
  t.match(await send(amber, ['acme'], { publish: true }), held)
  t.same(await rowsOf(context, 'campaigns'), [])

  await test(amber, 'me@example.com')
  isRestricted(t, await relay.mailTo('me@example.com'), '[TEST] TLP:AMBER Cipher Threat Briefing: December 14, 2026')
  await send(amber, ['acme'], { subject: 'Osprey (TLP:AMBER)' })
  isRestricted(t, await relay.mailTo('acme@example.com'), 'TLP:AMBER Osprey (TLP:AMBER)')
  t.match(await finished(1), { is_restricted: true })

  for (const list of ['general', 'moss']) {
    t.match(await send(amber, [list]), held, `adding ${list}`)
    t.match(await send(amber, [list], { resend: 1 }), held, `resending to ${list}`)
  }
  t.match(await post('/api/campaigns/1/publish'), held)
  const story = 'Osprey is inside the insurer.'
  t.match(await correct(1, await open('AMBER+STRICT', { story })), held)
  const mended = await open('AMBER', { story: 'It was another firm altogether.' })
  t.match(await correct(1, { ...mended, tlp: 'AMBER' }, { note: 'TLP:RED\nA source.' }), held)
  t.same(relay.recipients(), ['acme@example.com', 'me@example.com'])
  t.same([await site.pictureStatus(), await site.webCopies()], [404, []])
  t.same(await rowsOf(context, 'campaign_links'), [])
})

t.test('a correction raises a marking for good, and its notice is restricted too', async (t) => {
  const { open, send, correct, relay, finished, statusOf, pictureStatus, webCopies, app } = await desk(t)
  const unmarked = await open(null)
  await send(unmarked, ['acme'], { publish: true, subject: 'Osprey' })
  await finished(1)
  t.same([await statusOf('/briefings/2026-12-14'), await webCopies()], [200, [200]], 'published on purpose')
  t.match(await correct(1, await open('RED')), { ...held, error: /earlier text is still on the site/ })

  t.match(await correct(1, await open('AMBER'), { notify: true, note: 'TLP:AMBER\nKeep it close.' }), { notified: 1 })
  isRestricted(t, await relay.mailTo('acme@example.com', 2), 'Correction: TLP:AMBER Osprey')
  t.same([await statusOf('/briefings/2026-12-14'), await webCopies(), await pictureStatus()], [404, [404], 404])
  for (const url of ['/briefings', '/briefings?q=bank', '/briefings/feed.xml', '/sitemap.xml']) {
    t.notMatch((await app.inject(url)).body, /Osprey|briefings\/2026-12-14/, url)
  }
  t.match(await send(unmarked, ['general']), held, 'the earlier text stands for the corrected one')
})

t.test('an unmarked briefing for private lists stays off the site, until a public list gets it', async (t) => {
  const { open, send, test, relay, finished, pictureStatus, webCopies } = await desk(t)
  const unmarked = await open(null)
  t.match(await send(unmarked, ['acme'], { subject: 'TLP:AMBER Osprey' }), held, 'a subject marks nothing')
  await test(unmarked, 'me@example.com')
  await send(unmarked, ['acme'])
  isSealed(t, await relay.mailTo('acme@example.com'))
  await test(unmarked, 'me@example.com')
  isSealed(t, await relay.mailTo('me@example.com', 2))
  await finished(1)
  t.same([await pictureStatus(), await webCopies()], [404, [404]])

  await send(unmarked, ['general'])
  t.same([await pictureStatus(), await webCopies()], [200, [200]])
})

t.test('a resend that restricts a public briefing takes it off the site', async (t) => {
  const { open, send, finished, statusOf, webCopies } = await desk(t)
  await send(await open('CLEAR'), ['general'], { publish: true })
  await finished(1)
  t.match(await send(await open('AMBER'), ['acme'], { resend: 1 }), { campaign_id: 2 })
  t.same([await statusOf('/briefings/2026-12-14'), await webCopies()], [404, [404]])
})

t.test('raising a marking leaves a picture that other public mail shows', async (t) => {
  const { open, send, correct, finished, pictureStatus } = await desk(t)
  await send(await open(null), ['acme'], { publish: true })
  await send(await open(null, { story: 'Heron is at the door.', date: 'December 13, 2026' }), ['general'])
  await finished(1)
  t.match(await correct(1, await open('AMBER')), { changed: true })
  t.equal(await pictureStatus(), 200)
})

t.test('a campaign whose list no longer takes its marking pauses, and cannot go on', async (t) => {
  const { open, send, api, post, stats, context, relay } = await desk(t)
  await send(await open('AMBER'), ['acme'], { send_at: new Date(Date.now() + 3600_000).toISOString() })
  await api('PATCH', '/api/admin/lists/acme', { ceiling: 'green' })
  await until(async () => (await stats(1)).campaign.status === 'paused')
  for (const action of ['resume', 'start', 'retry']) t.match(await post(`/api/campaigns/1/${action}`, {}), held, action)
  t.notMatch(JSON.stringify(await rowsOf(context, 'alerts')), 'acme')
  t.same(relay.received, [])
})

t.test('a member’s own data names neither their list nor a restricted subject', async (t) => {
  const { open, send, post, finished, app, relay } = await desk(t)
  const email = 'kim@example.com'
  await post('/api/admin/subscribers', { email, lists: ['general', 'acme', 'vault'], consent: 'Clause 4' })
  await send(await open('AMBER'), ['acme'], { subject: 'Osprey' })
  await finished(1)
  await app.inject({ method: 'POST', url: '/api/privacy/link', payload: { email } })
  const token = linkIn(await relay.mailTo(email, 2), '/your-data/')
    .split('/')
    .at(-1)
  const download = await app.inject(`/api/privacy/${token}/data`)
  t.same(download.json().lists, ['general', 'Private briefings'])
  t.notMatch(download.body, /acme|vault|osprey/i)
  t.match(JSON.stringify(await post('/api/admin/privacy/data', { email })), /"vault".*TLP:AMBER Osprey/)
})

t.test('an alert does not pass on what a filter quotes', async (t) => {
  const { open, send, stats, context, relay } = await desk(t, { env: (await startChat(t)).env })
  relay.on.message = () => Promise.reject(refusal(554, `5.7.1 Blocked for linking to ${source}`))
  await send(await open('AMBER'), ['acme'])
  await until(async () => (await stats(1)).campaign.status === 'paused')
  t.match((await stats(1)).campaign.reason, source)
  t.match(await rowsOf(context, 'alerts'), [{ message: /Refused: 554 5\.7\.1$/ }])
  t.match(await rowsOf(context, 'chat_notices'), [{ text: /Refused: 554 5\.7\.1$/ }])
})

t.test('restricted mail does not cross a network in the clear, even after other mail has', async (t) => {
  const { port, received } = await startRelay(t)
  const remote = { host: '127.0.0.1', port, implicitTls: false, login: null, isRemote: true }
  const transport = smtpTransport(remote, 'cipher.example', 1)
  const mail = { name: 'a', from: 'a@example.com', to: 'b@example.com', content: [Buffer.from('Subject: A\r\n\r\nB')] }
  t.match(await transport.send(mail), { kind: 'sent' })
  t.match(await transport.send({ ...mail, isRestricted: true }), {
    kind: 'relay_blocked',
    detail: /does not offer TLS, so the restricted mail was not sent/,
  })
  transport.close()
  t.equal(received.length, 1)
})
