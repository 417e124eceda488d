import t from 'tap'
import { minute } from '../../client/shared/durations.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { actOnReport } from '../../server/services/bounces/act.ts'
import { readReport } from '../../server/services/bounces/read/read.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { queueMail } from '../../server/services/queue/queue.ts'
import { createSubscriber, findByAddress } from '../../server/services/subscribers/subscriber.ts'
import { suppressionOf, undoSuppression } from '../../server/services/subscribers/suppression.ts'
import { unsubscribe } from '../../server/services/subscribers/unsubscribe.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'
import { refusal } from '../support/relay.ts'
import { feedback, hardBounce, recipientFields, softBounce, someMail, statusReport } from '../support/reports.ts'

const first = 'reader1@example.com'
const second = 'reader2@example.com'

async function world(t) {
  const { context, relay, queue, deliver } = await campaignWorld(t, { subscribers: 2 })
  let campaigns = 0
  return {
    context,
    relay,
    /** Sends campaigns, and returns all that the first reader has had. */
    async send(count = 1) {
      for (let sent = 0; sent < count; sent++) await deliver(await queue(plainContent('News', `test:${++campaigns}`)))
      return relay.received.filter(({ to }) => to === first)
    },
    ingest: async (report) => actOnReport(context, await readReport(report)),
    statuses: async () =>
      (await context.db.selectFrom('subscribers').selectAll().orderBy('id').execute()).map(({ status }) => status),
    why: async (address = first) => suppressionOf(context, await findByAddress(context, address)),
  }
}

t.test('a hard bounce suppresses its recipient, and counts against the campaign', async (t) => {
  const { context, send, ingest, statuses, why } = await world(t)
  const [mail] = await send()

  t.equal(await ingest(hardBounce(mail)), 'suppressed')
  t.same(await statuses(), ['bounced', 'active'])
  t.match(await why(), { status: 'bounced', reason: '550 5.1.1 User unknown', can_undo: true })
  t.equal(await why(second), null)
  t.match((await reportOnCampaign(context, 1)).statistics, { sent: 2, delivered: 1, bounced: 1 })
  t.equal((await send()).length, 1, 'the next campaign leaves them out')
})

t.test('a report can only touch the recipient of a mail that it has seen', async (t) => {
  const { send, ingest, statuses } = await world(t)
  const [mail] = await send()
  const [elsewhere] = await (await world(t)).send()

  t.equal(await ingest(hardBounce({ to: first, raw: someMail.raw })), 'not_ours')
  t.equal(await ingest(hardBounce(elsewhere)), 'not_ours', "another site's mail of the same number")
  t.equal(await ingest(hardBounce({ ...mail, to: second })), 'other_recipient')
  t.equal(await ingest(feedback({ ...mail, to: second })), 'other_recipient')
  t.equal(await ingest(hardBounce({ ...mail, to: 'colleague@example.com' })), 'other_recipient')
  t.same(await statuses(), ['active', 'active'])
})

t.test('either header ties a report to its mail, and a forwarded mail to the address that we used', async (t) => {
  const { send, ingest, statuses } = await world(t)
  const mails = await send(3)
  const only = (name, mail) => ({ ...mail, raw: new RegExp(`^${name}: .*`, 'im').exec(mail.raw)[0] })

  t.equal(await ingest(softBounce(only('Message-ID', mails[0]))), 'recorded')
  t.equal(await ingest(softBounce(only('X-Cipher-Mail', mails[1]))), 'recorded')
  const fields = `Original-Recipient: rfc822;${first}\n${recipientFields('home@example.net', '5.1.1', '550 No such user')}`
  t.equal(await ingest(statusReport(mails[2], fields)), 'suppressed')
  t.same(await statuses(), ['bounced', 'active'])
})

t.test('three soft bounces in five campaigns suppress', async (t) => {
  const cases = [
    { bounced: [0, 2, 4], status: 'bounced' },
    { bounced: [0, 2, 5], status: 'active' },
    { bounced: [0, 0, 1, 1], status: 'active' },
    { bounced: [2, 0, 1], status: 'bounced' },
  ]
  for (const { bounced, status } of cases) {
    const { send, ingest, statuses, why } = await world(t)
    const mails = await send(7)
    for (const index of bounced) await ingest(softBounce(mails[index]))
    t.same(await statuses(), [status, 'active'], `campaigns ${bounced}`)
    if (status === 'bounced') t.match((await why()).reason, /^3 soft bounces in 5 campaigns\. .*Mailbox full/)
  }
})

t.test('after an undo, only mail sent since can suppress again', async (t) => {
  const { context, send, ingest, statuses } = await world(t)
  const early = await send(4)
  for (const mail of early.slice(0, 3)) await ingest(softBounce(mail))
  context.clock.advance(minute)
  await undoSuppression(context, 'ada', 'Reader1@Example.com')

  t.equal(await ingest(hardBounce(early[3])), 'recorded')
  t.equal(await ingest(softBounce((await send()).at(-1))), 'recorded')
  t.same(await statuses(), ['active', 'active'])
  t.equal(await ingest(hardBounce((await send()).at(-1))), 'suppressed')
  const log = await context.db.selectFrom('audit_log').selectAll().where('actor', '=', 'ada').execute()
  t.match(log, [{ action: 'subscribers.reinstate', detail: '{"subscriber_id":1}' }])
})

t.test("a relay's refusal is explained and undone in the same way", async (t) => {
  const { context, relay, send, why } = await world(t)
  relay.on.recipient = ({ to }) => (to === first ? Promise.reject(refusal(550, '5.1.1 Gone')) : undefined)
  await send()
  t.match((await why()).reason, /550 5\.1\.1 Gone/)

  relay.on.recipient = undefined
  await undoSuppression(context, 'ada', first)
  t.equal((await send()).length, 1)
})

t.test('a complaint suppresses even when it hides the recipient, and no admin can undo it', async (t) => {
  const { context, send, ingest, statuses, why } = await world(t)
  const [mail] = await send()

  t.equal(await ingest(feedback({ ...mail, to: 'redacted@example.com' })), 'suppressed')
  t.match(await why(), { status: 'complained', can_undo: false })
  t.equal((await reportOnCampaign(context, 1)).statistics.delivered, 2)
  t.equal(await ingest(hardBounce(mail)), 'recorded', 'a bounce does not make it undoable')
  await t.rejects(undoSuppression(context, 'ada', first), { code: 'conflict', message: /reported a mail as spam/ })
  t.same(await statuses(), ['complained', 'active'])
})

t.test('an undo never stands in for consent', async (t) => {
  const { context, send, ingest, why } = await world(t)
  const [mail] = await send()
  await unsubscribe(context, { address: first }, { source: 'test' })
  await ingest(hardBounce(mail))
  await t.rejects(undoSuppression(context, 'ada', first), { code: 'conflict', message: /is unsubscribed/ })

  await createSubscriber(context, { email: 'old@example.com', status: 'bounced', lists: 1, source: 'import' })
  t.match(await why('old@example.com'), { reason: /imported file/, can_undo: false })
  await t.rejects(undoSuppression(context, 'ada', 'old@example.com'), { message: /no consent on record/ })
  await t.rejects(undoSuppression(context, 'ada', 'nobody@example.com'), { code: 'not_found' })
})

t.test('other mail that bounces is marked failed, and ends no subscription', async (t) => {
  const { context, relay, ingest, statuses } = await world(t)
  const message = { subject: 'Hello', html: '<p>Hello</p>', text: 'Hello', token_slot: null }
  const mailIds = await queueMail(context, { kind: 'enquiry', message, recipients: [first] })
  await deliverBatch(context, { campaignId: null, mailIds }, { stop: new AbortController().signal })

  t.equal(await ingest(hardBounce(relay.received[0])), 'recorded')
  t.match(await context.db.selectFrom('mails').selectAll().execute(), [{ status: 'failed', detail: /User unknown/ }])
  t.match(await listAlerts(context), [{ kind: 'staff_mail_failed' }])
  t.same(await statuses(), ['active', 'active'])
})
