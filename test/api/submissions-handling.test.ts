import t from 'tap'
import { listAlerts } from '../../server/services/alerts.ts'
import { runSender } from '../../server/services/delivery/sender.ts'
import { wipeMailOfDeletedSubmissions } from '../../server/services/submissions/mail.ts'
import { eraseSubmissionsFrom, submissionsFrom } from '../../server/services/submissions/personal-data.ts'
import { adminApp } from '../support/admin.ts'
import { startChat } from '../support/chat.ts'
import { openContactForm, rowsOf } from '../support/contact.ts'
import { readOutbox } from '../support/outbox.ts'
import { refusal, relaySettings, startRelay } from '../support/relay.ts'
import { addSubmissions } from '../support/submissions.ts'
import { until } from '../support/until.ts'

const path = '/api/admin/submissions'
const visitor = { email: 'zoe@example.org', name: 'Zoe Quill', message: 'Our payroll server was breached.' }
const draft = { subject: 'Re: Your inquiry', message: 'We will call about the payroll server.' }

/** One enquiry, taken through the form, whose mail has not left yet. */
async function setUp(t, env = {}) {
  const { app, context, call } = await adminApp(t, { env: { CIPHER_SALES_EMAIL: 'desk@example.com', ...env } })
  await (await openContactForm(app))(visitor)

  async function deliver() {
    const stop = new AbortController()
    const sender = runSender(context, 'everything', stop.signal)
    await until(async () => (await rowsOf(context, 'mails')).every(({ status }) => !/waiting|sending/.test(status)))
    stop.abort()
    await sender
  }
  async function traces() {
    const tables = ['submissions', 'submission_replies', 'messages', 'mails', 'chat_notices', 'audit_log']
    const contents = await Promise.all(tables.map((table) => rowsOf(context, table)))
    return tables.filter((_, index) => /zoe|payroll/i.test(JSON.stringify(contents[index])))
  }
  const read = async () => (await call('GET', `${path}/1`)).json().submission
  const reply = (changes = {}) => call('POST', `${path}/1/reply`, { ...draft, ...changes })
  return { context, call, deliver, traces, read, reply }
}

t.test('notes made from an older version are refused, and change nothing', async (t) => {
  const { call, read } = await setUp(t)
  const change = async (body) => (await call('PATCH', `${path}/1`, body)).statusCode
  const first = { admin_notes: 'Call on Monday', previous_notes: '' }
  t.same([await change(first), await change(first)], [200, 200], 'the same request again is no conflict')
  t.equal(await change({ status: 'archived', admin_notes: 'Spam', previous_notes: null }), 409)
  t.has(await read(), { status: 'new', admin_notes: 'Call on Monday' })
  t.equal(await change({ admin_notes: 'Spam', previous_notes: 'Call on Monday' }), 200)
  t.equal(await change({ previous_notes: 'Spam' }), 400)
})

t.test('status and notes change apart from each other', async (t) => {
  const { call, read } = await setUp(t)
  const change = async (body) => (await call('PATCH', `${path}/1`, body)).json()
  t.has(await read(), { status: 'new' }, 'reading changes nothing')
  t.has(await change({ admin_notes: 'Call on Monday' }), { submission: { status: 'new' } })
  t.has(await change({ status: 'archived' }), { submission: { status: 'archived', admin_notes: 'Call on Monday' } })
  t.has(await change({ admin_notes: '安'.repeat(10_000) }), { success: true })
  t.equal((await change({ admin_notes: ' ' })).submission.admin_notes, null)

  t.match(await change({ status: 'spam', admin_notes: 'x' }), { error: /^status: / })
  t.match(await change({ admin_notes: 'x'.repeat(10_001) }), { error: /^admin_notes: / })
  t.match(await change({ email: 'x@example.org' }), { error: /status, admin_notes or both/ })
  t.has(await read(), { status: 'archived', admin_notes: null, email: visitor.email })
})

t.test('an unknown id is a 404', async (t) => {
  const { call } = await setUp(t)
  for (const id of ['2', '0', 'abc', '1.5', '0x1', '9'.repeat(30)]) {
    const answers = await Promise.all([
      call('GET', `${path}/${id}`),
      call('PATCH', `${path}/${id}`, { status: 'read' }),
      call('POST', `${path}/${id}/reply`, draft),
      call('DELETE', `${path}/${id}`),
    ])
    t.same(
      answers.map(({ statusCode }) => statusCode),
      [404, 404, 404, 404],
      id,
    )
  }
})

t.test('a reply goes once to the visitor, with a blind copy, and stays on the submission', async (t) => {
  const relay = await startRelay(t)
  const { deliver, read, reply } = await setUp(t, relay.env)
  t.match((await reply({ subject: ' ' })).json(), { error: /^subject: / })
  t.match((await reply({ message: '\n' })).json(), { error: /^message: / })

  const typed = { subject: ' Hello\r\nBcc: other@example.org ', message: ' Use <b>TLS</b> & {{name}}.\n\nAnn ' }
  const answers = await Promise.all([reply(typed), reply(typed)])
  t.same(answers.map((answer) => answer.json().already_sent).sort(), [false, true])
  const kept = { subject: 'Hello Bcc: other@example.org', message: typed.message.trim(), username: 'ann' }
  t.has(await read(), { status: 'replied', replied_by_username: 'ann', replies: [{ ...kept, status: 'waiting' }] })

  await deliver()
  t.same(relay.recipients(), ['desk@example.com', 'desk@example.com', visitor.email])
  t.has((await read()).replies, { length: 1, 0: { status: 'sent' } })
  const mails = await Promise.all(relay.received.map(({ parse }) => parse()))
  const copies = mails.filter(({ subject }) => subject === kept.subject)
  t.equal(copies.length, 2)
  for (const mail of copies) {
    t.has(mail, { to: [{ address: visitor.email }], replyTo: [{ address: 'desk@example.com' }] })
    t.same(
      mail.headers.filter(({ key }) => /^(b?cc|list-|auto-submitted)/.test(key)),
      [],
    )
    t.equal(mail.text.trim(), kept.message)
    t.match(mail.html, 'Use &lt;b&gt;TLS&lt;/b&gt; &amp; {{name}}.')
  }
})

t.test('a reply that the relay refuses says why, and can be sent again', async (t) => {
  const relay = await startRelay(t)
  const { context, deliver, read, reply } = await setUp(t, relay.env)
  relay.on.recipient = async ({ to }) => {
    if (to !== visitor.email) return
    // Only a relay that has just taken other mail is believed at once.
    await until(async () => (await rowsOf(context, 'mails')).some(({ status }) => status === 'sent'))
    throw refusal(550, '5.1.1 No such user')
  }
  await reply()
  await deliver()
  t.match((await read()).replies, [{ status: 'failed', detail: /No such user/ }])
  t.has((await reply()).json(), { already_sent: false, submission: { replies: { length: 2 } } })
})

t.test('a demo submission is not answered through a remote relay', async (t) => {
  // No sender runs, so this relay is never contacted.
  const { context, call } = await setUp(t, { ...relaySettings(0), CIPHER_SMTP_URL: 'smtp://relay.invalid' })
  const [id] = await addSubmissions(context, [{ is_demo: 1 }])
  t.match((await call('POST', `${path}/${id}/reply`, draft)).json(), { code: 'conflict', error: /demo/ })
  t.has(await rowsOf(context, 'mails'), { length: 1 })
})

t.test('deleting lets a waiting reply go, and then leaves nothing of the enquiry', async (t) => {
  const [relay, chat] = [await startRelay(t), await startChat(t)]
  const { context, call, deliver, traces, reply } = await setUp(t, { ...relay.env, ...chat.env })
  await reply()
  t.same((await call('DELETE', `${path}/1`)).json(), { success: true, replies_waiting: 1 })
  t.has((await call('GET', `${path}?search=payroll`)).json(), { total_count: 0 })
  t.has((await rowsOf(context, 'audit_log')).at(-1), { actor: 'ann', action: 'submissions.delete' })

  await wipeMailOfDeletedSubmissions(context)
  await deliver()
  t.same(relay.recipients(), ['desk@example.com', visitor.email])
  t.equal((await relay.mailTo(visitor.email)).text.trim(), draft.message)
  await wipeMailOfDeletedSubmissions(context)
  t.same(await traces(), [])
  t.same(await listAlerts(context), [])
})

t.test('a person can have their enquiries read out and erased, with every copy', async (t) => {
  const chat = await startChat(t)
  const { context, deliver, traces, read, reply } = await setUp(t, chat.env)
  await addSubmissions(context, [{ email: 'someone@example.org' }])
  await reply()
  await deliver()
  t.has((await read()).replies, [{ status: 'outbox' }])
  await reply({ message: 'One more thing about payroll.' })
  t.has(await submissionsFrom(context, 'ZOE@example.org'), { length: 1, 0: { ...visitor, replies: [draft] } })

  t.equal(await eraseSubmissionsFrom(context, 'Zoe@Example.org'), 1)
  await deliver()
  t.same(await traces(), [])
  t.same(await readOutbox(context.config.dataDir), [])
  t.has(await rowsOf(context, 'submissions'), { length: 1, 0: { email: 'someone@example.org' } })
})
