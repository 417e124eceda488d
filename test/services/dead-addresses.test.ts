import t from 'tap'
import { hour, second } from '../../client/shared/durations.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { actOnReport } from '../../server/services/bounces/act.ts'
import { readReport } from '../../server/services/bounces/read/read.ts'
import { dismissMendedSenderAlerts } from '../../server/services/bounces/sender-alerts.ts'
import { cancelCampaign, retryCampaign } from '../../server/services/campaigns/control.ts'
import { confirmDeadAddresses, undoCampaignBounces } from '../../server/services/campaigns/dead-addresses.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { watchCampaign } from '../../server/services/campaigns/watch.ts'
import { unsubscribe } from '../../server/services/subscribers/unsubscribe.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'
import { refusal } from '../support/relay.ts'
import { hardBounce, recipientFields, statusReport } from '../support/reports.ts'
import { readers } from '../support/sending.ts'

t.jobs = 2

async function world(t, subscribers, deadUpTo = 0) {
  const recipient = ({ to }) => {
    if (Number(/\d+/.exec(to)) <= deadUpTo) throw refusal(550, `5.1.1 <${to}> User unknown`)
  }
  const { context, relay, queue, deliver } = await campaignWorld(t, { subscribers, on: { recipient } })
  const ingest = async (report) => actOnReport(context, await readReport(report))
  return {
    context,
    relay,
    deliver,
    ingest,
    async send(key = 'test:1') {
      const id = await queue(plainContent('News', key))
      await deliver(id)
      return watchCampaign(context, id)
    },
    async bounce(mails) {
      for (const mail of mails) await ingest(hardBounce(mail))
      return watchCampaign(context, 1)
    },
    inactive: async () =>
      (await context.db.selectFrom('subscribers').select('id').where('status', '!=', 'active').execute()).length,
  }
}

t.test('a relay that calls everyone dead costs no reader, however often it is tried', async (t) => {
  const { context, relay, send, inactive } = await world(t, 60, 60)
  for (const _ of ['first', 'again']) {
    const { campaign, statistics } = await send()
    t.match([campaign, statistics], [{ status: 'paused', reason: /too many to believe.*<…@/ }, { waiting: 60 }])
    t.equal(await inactive(), 0)
    t.match(await listAlerts(context), { length: 1, 0: { message: /Campaign 1 paused/ } })
  }
  relay.on = {}
  t.has(await send(), { campaign: { status: 'sent' }, statistics: { sent: 60 } })
  t.same(relay.recipients(), readers(60))
  t.same(await listAlerts(context), [])
})

t.test('nine dead addresses are believed, and so is a half', async (t) => {
  const few = await world(t, 9, 9)
  t.has(await few.send(), { campaign: { status: 'sent' }, dead_addresses: { suppressed: 9, doubted: 0 } })
  t.match(await listAlerts(few.context), [{ message: /did not reach much of its list\. 0 of 9 sent/ }])

  const { relay, send, bounce, inactive } = await world(t, 24)
  await send()
  t.has((await bounce(relay.received.slice(0, 12))).campaign, { status: 'sent' })
  t.equal(await inactive(), 12)
})

t.test('dead addresses at the head of a list are believed once the rest has gone', async (t) => {
  const { send, inactive } = await world(t, 60, 16)
  t.has((await send()).campaign, { status: 'paused' })
  t.has(await send(), { campaign: { status: 'sent' }, statistics: { sent: 44, failed: 16 } })
  t.equal(await inactive(), 16)
})

t.test('an admin can confirm them', async (t) => {
  const { context, send, deliver, inactive } = await world(t, 40, 30)
  const { doubted } = (await send()).dead_addresses
  t.equal(await confirmDeadAddresses(context, 1, 'ada'), doubted)
  await deliver(1)
  t.has(await watchCampaign(context, 1), { campaign: { status: 'sent' }, statistics: { sent: 10, failed: 30 } })
  t.equal(await inactive(), 30)
  t.same(await listAlerts(context), [])
  await t.rejects(confirmDeadAddresses(context, 1, 'ada'), { code: 'conflict' })
})

t.test('bounces of most of a campaign reopen it, and each bounced mail goes again once', async (t) => {
  const { context, relay, send, bounce, inactive } = await world(t, 20)
  await send()
  const first = relay.received.splice(0)
  t.has(await bounce(first.slice(0, 13)), {
    campaign: { status: 'paused' },
    statistics: { waiting: 13, delivered: 7, bounced: 0 },
    dead_addresses: { suppressed: 0, doubted: 13 },
  })
  t.equal(await inactive(), 0)

  await send()
  await bounce(first.slice(0, 18))
  t.equal(await inactive(), 0, 'late bounces of the first try are not believed either')
  t.has(await send(), { campaign: { status: 'sent' }, statistics: { delivered: 20 } })
  t.same(
    relay.recipients(),
    first
      .slice(0, 18)
      .map(({ to }) => to)
      .sort(),
    'a report read twice sends nothing twice',
  )

  context.clock.advance(second)
  t.has((await bounce(relay.received)).campaign, { status: 'paused' })
  t.equal(await inactive(), 0)
  const again = await startSend(context, plainContent(), { lists: ['general'], allow: [], actor: 'cron' })
  t.match(again, { hold: { kind: 'paused' } }, 'the second time, it waits for an admin')
})

t.test('a cancelled campaign loses no reader either, and sends nothing more', async (t) => {
  const { context, relay, send, bounce, inactive } = await world(t, 20)
  relay.on.recipient = ({ to }) => to === 'reader20@example.com' && Promise.reject(refusal(550, '5.1.8 Bad sender'))
  await send()
  await cancelCampaign(context, 1, 'ada')
  t.has(await bounce(relay.received), { campaign: { status: 'cancelled' }, statistics: { waiting: 0 } })
  t.equal(await inactive(), 0)
  t.match(await listAlerts(context), [{ message: /too many to believe/ }])
})

t.test("an undo takes back one campaign's suppressions, and nobody's own choice", async (t) => {
  const { context, relay, send, deliver, inactive } = await world(t, 8, 3)
  await send()
  relay.on.recipient = ({ to }) => to === 'reader4@example.com' && Promise.reject(refusal(550, '5.1.1 Gone'))
  await send('test:2')
  await unsubscribe(context, { address: 'reader1@example.com' }, { source: 'test' })

  t.same([await undoCampaignBounces(context, 1, 'ada'), await undoCampaignBounces(context, 1, 'ada')], [2, 0])
  t.equal(await inactive(), 2)
  relay.received.length = 0
  await retryCampaign(context, 1, 'ada', false)
  await deliver(1)
  t.same(relay.recipients(), ['reader2@example.com', 'reader3@example.com'])
})

t.test('mornings of broken DKIM raise an alert, which goes once they end, and count against nobody', async (t) => {
  const { context, relay, send, ingest, inactive } = await world(t, 1)
  for (const key of ['a', 'b', 'c', 'd']) {
    await send(key)
    const mail = relay.received.at(-1)
    t.equal(await ingest(statusReport(mail, recipientFields(mail.to, '5.7.26', '550 5.7.26 DKIM failed'))), 'recorded')
  }
  t.equal(await inactive(), 0)
  context.clock.advance(2 * hour)
  await dismissMendedSenderAlerts(context)
  t.match(await listAlerts(context), [{ message: /counts against no reader.*DKIM failed/, count: 4 }])

  await send('mended')
  context.clock.advance(2 * hour)
  await dismissMendedSenderAlerts(context)
  t.same(await listAlerts(context), [])
})
