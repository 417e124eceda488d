import { readFileSync } from 'node:fs'
import t from 'tap'
import { day, hour } from '../../client/shared/durations.ts'
import { listArchive } from '../../server/services/archive/browse.ts'
import { briefingContent } from '../../server/services/briefings/content.ts'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { cancelCampaign, resumeCampaign } from '../../server/services/campaigns/control.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { describeSendTime, resolveSendTime } from '../../server/services/campaigns/schedule.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { reviewQueue } from '../../server/services/delivery/advance-campaigns.ts'
import { runSender } from '../../server/services/delivery/sender.ts'
import { recipientOfMail } from '../../server/services/queue/recipient.ts'
import { createSubscriber } from '../../server/services/subscribers/subscriber.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'
import { refusal } from '../support/relay.ts'
import { styled } from '../support/sending.ts'
import { until } from '../support/until.ts'

const timeZone = 'America/Toronto'
const resolve = (text) => resolveSendTime({ config: { timeZone } }, text)

t.test('a time is read in the configured zone, on both sides of a clock change', async (t) => {
  t.equal(
    describeSendTime(timeZone, resolve('2027-03-13T08:00')),
    `2027-03-13 08:00 ${timeZone} (2027-03-13T13:00:00Z)`,
  )
  t.equal(
    describeSendTime(timeZone, resolve('2027-03-14T08:00')),
    `2027-03-14 08:00 ${timeZone} (2027-03-14T12:00:00Z)`,
  )
  t.equal(resolve('2027-11-07T01:30-05:00'), Date.parse('2027-11-07T06:30Z'))
  t.throws(() => resolve('2027-03-14T02:30'), /does not exist/)
  t.throws(() => resolve('2027-11-07T01:30'), /happens twice/)
  for (const text of ['tomorrow', '2027-02-30T08:00', '2027-03-13']) t.throws(() => resolve(text), /is not a time/)
})

t.test('a scheduled campaign waits for its time, and takes its recipients then', async (t) => {
  const { context, relay, queue, deliver } = await campaignWorld(t, { subscribers: 1 })
  const at = context.clock.now() + hour
  const id = await queue(plainContent(), { at })
  await cancelCampaign(context, await queue(plainContent('Other', 'test:2'), { at }), 'test')
  t.equal(await queue(), id, 'running the send again does not send it early')
  await reviewQueue(context)
  t.has((await reportOnCampaign(context, id)).campaign, { status: 'scheduled' })

  await createSubscriber(context, { email: 'late@example.com', source: 'footer', status: 'active', lists: 1 })
  context.clock.advance(hour)
  await reviewQueue(context)
  await deliver(id)
  t.same(relay.recipients(), ['late@example.com', 'reader1@example.com'])
})

t.test('a campaign that is more than a day overdue waits for an admin', async (t) => {
  const { context, relay, queue, deliver } = await campaignWorld(t)
  const scheduled = await queue(plainContent(), { at: context.clock.now() + hour })
  const stranded = await queue(plainContent('Other', 'test:2'))
  context.clock.advance(day + 2 * hour)
  await deliver(stranded)

  for (const id of [scheduled, stranded]) {
    t.match((await reportOnCampaign(context, id)).campaign, { status: 'paused', reason: /overdue/ })
  }
  const again = await startSend(context, plainContent(), { lists: ['general'], allow: [], actor: 'test' })
  t.match(again, { hold: { kind: 'paused', campaign: { id: scheduled } } })
  t.same(relay.received, [])
  await resumeCampaign(context, scheduled, 'test')
  await deliver(scheduled)
  t.equal(relay.received.length, 3)
})

t.test('a recipient who is always deferred is given up on after a day, and stays subscribed', async (t) => {
  const recipient = ({ to }) => (to === 'reader2@example.com' ? Promise.reject(refusal(451, '4.2.0 Later')) : undefined)
  const { context, queue, deliver } = await campaignWorld(t, { on: { recipient } })
  const id = await queue()
  const stop = new AbortController()
  const sender = runSender(context, 'everything', stop.signal)
  const deferred = context.db.selectFrom('mails').select('deferrals').where(recipientOfMail, '=', 'reader2@example.com')
  await until(async () => (await deferred.executeTakeFirst()).deferrals > 0)
  stop.abort()
  await sender

  context.clock.advance(day)
  await deliver(id)
  t.has((await reportOnCampaign(context, id)).statistics, { sent: 2, failed: 1 })
  t.same(await context.db.selectFrom('subscribers').select('status').distinct().execute(), [{ status: 'active' }])
})

t.test('a scheduled briefing enters the archive when it starts', async (t) => {
  const { context, queue } = await campaignWorld(t)
  const document = await readBriefing(context, readFileSync(styled))
  await queue(briefingContent(context, document), { at: context.clock.now() + hour, publish: true })
  await reviewQueue(context)
  t.same(await listArchive(context), [])
  context.clock.advance(hour)
  await reviewQueue(context)
  t.has(await listArchive(context), [{ slug: '2026-12-14' }])
})
