import { rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { day } from '../../client/shared/durations.ts'
import { megabyte } from '../../client/shared/limits.ts'
import { migrations } from '../../db/migrate.ts'
import { openDatabase } from '../../db/open.ts'
import { backUp } from '../../server/services/backup/backup.ts'
import { clearDemoRows } from '../../server/services/demo/seed.ts'
import { checkGrowth, dailyGrowth, findDisks, judgeGrowth, judgeSpace } from '../../server/services/doctor/disk.ts'
import { listUndelivered } from '../../server/services/queue/progress.ts'
import { selectMails } from '../../server/services/queue/recipient.ts'
import { campaignWorld } from '../support/campaigns.ts'
import { testContext } from '../support/context.ts'
import { query } from '../support/database.ts'
import { temporaryFolder } from '../support/folders.ts'
import { refusal } from '../support/relay.ts'

t.test("a campaign's mail keeps no address, and once sent no answer, but a failure says who and why", async (t) => {
  const recipient = ({ to }) => to === 'reader2@example.com' && Promise.reject(refusal(550, '5.7.1 Not wanted'))
  const { context, queue, deliver } = await campaignWorld(t, { on: { recipient } })
  const campaignId = await queue()
  await deliver(campaignId)

  const sent = { status: 'sent', recipient: '', detail: null, claim_epoch: null, due_at: 0, finished_at: Number }
  const rows = query(context.config.databaseFile, 'select * from mails order by id')
  t.match(rows, [sent, { status: 'failed' }, sent])
  t.notMatch(JSON.stringify(rows), 'reader1')

  const failures = [{ email: 'reader2@example.com', status: 'failed', reason: /Not wanted/ }]
  t.match(await listUndelivered(context, { campaignId }), failures)
  await clearDemoRows(context)
  t.match(await listUndelivered(context, { campaignId }), failures, 'even when the demo subscribers are gone')
})

t.test('upgrading from 1.0.0 halves the file, and keeps every mail and what refers to it', async (t) => {
  const dataDir = temporaryFolder()
  const file = join(dataDir, 'cipher.db')
  writeFileSync(file, '')
  await (await openDatabase(file, { known: Object.fromEntries(Object.entries(migrations).slice(0, 10)) })).destroy()
  const upTo = (last) => `with recursive n(value) as (select 1 union all select value + 1 from n where value < ${last})`
  for (const statement of [
    "insert into messages (id, subject, html, text) values (1, 'News', '', '')",
    `${upTo(100)} insert into campaigns (content_key, message_id, name, subject, route, status, lists, afresh_lists,
      lists_to_enrol, created_at, due_at) select value, 1, '', '', 'relay', 'sent', 1, 1, 0, 1, 1 from n`,
    `${upTo(300)} insert into subscribers (email, email_key, token, status, lists, source, created_at)
      select 'Reader' || value || '@example.com', value, value, 'active', 1, 'import', 1 from n`,
    `insert into mails (kind, campaign_id, subscriber_id, message_id, route, recipient, status, detail, claim_epoch,
        due_at, finished_at)
      select 'campaign', campaigns.id, subscribers.id, 1, 'relay', email, 'sent',
        '250 Ok 0100018c2f3a7b1e-5d9c4e2a-7f31-4b8e-9a06-3c1d2e4f5a6b-000000', 1, 1800000000000, 1800000000001
      from campaigns cross join subscribers`,
    "update mails set status = 'waiting', detail = '451 Later', finished_at = null where id = 1",
    "update mails set status = 'sending', finished_at = null where id = 2",
    "update mails set subscriber_id = null, campaign_id = null, kind = 'reply' where id = 3",
    'update mails set subscriber_id = null where id = 4',
    "update mails set recipient = '' where id = 6",
    "insert into bounces values (5, 'soft', 1)",
    'insert into clicks values (5, 1, 1, 0, 1)',
  ]) {
    query(file, statement)
  }
  const before = { bytes: statSync(file).size, mails: query(file, 'select * from mails order by id') }

  before.mails[5].recipient = 'Reader6@example.com'

  const context = await testContext(t, { dataDir })
  t.same(
    query(file, 'select id from mails where is_erased'),
    [],
    'mail that a rollback left without an address is not erased',
  )
  t.ok(statSync(file).size + statSync(`${file}-wal`).size < 0.55 * before.bytes)
  const mails = await selectMails(context).orderBy('id').execute()
  const essence = (rows) => rows.map((row) => [row.id, row.recipient, row.status, row.finished_at]).join('\n')
  t.ok(essence(mails) === essence(before.mails))
  t.has(mails.slice(0, 3), before.mails.slice(0, 3), 'unfinished mail and replies read as they did')
  t.same(query(file, 'select mail_id from bounces union all select mail_id from clicks'), [
    { mail_id: 5 },
    { mail_id: 5 },
  ])
})

t.test('free space is judged against what a restore needs', async (t) => {
  const level = (free, database) => judgeSpace(free * 2 ** 20, database * 2 ** 20).level
  t.same([level(50, 1), level(2000, 1000), level(2000, 100)], ['problem', 'warning', 'ok'])
})

t.test('the doctor gives three months of notice before a disk is short of room', async (t) => {
  // A database of 1,000 MB that gains 1 MB a day, beside fourteen plain backups.
  const judge = (free, disk = {}, rate = 0.001) =>
    judgeGrowth(
      {
        folder: '/data',
        free: free * megabyte,
        used: 15_000 * megabyte,
        needed: 3000 * megabyte,
        work: 'a restore',
        ...disk,
      },
      rate,
    )
  t.match(judge(4400), { level: 'warning', message: /4,400 MB free.* a restore in 50 days/, advice: /--compress/ })
  t.equal(judge(5200), null)
  t.equal(judge(4400, { used: 4000 * megabyte }), null, 'smaller backups grow more slowly')
  t.equal(judge(3500, {}, 0), null, 'a site that sends nothing does not grow')
  t.equal(judge(3000), null, 'what is short already is reported once')
  const ofBackups = { work: 'a backup', needed: 1000 * megabyte }
  t.match(judge(1200, ofBackups), { level: 'warning', message: /a backup needs 1,000 MB/ })
  t.match(judge(900, ofBackups), { level: 'problem' })
})

t.test('growth is measured from recent mail, and counts the backups on the same disk', async (t) => {
  const { context, queue, deliver } = await campaignWorld(t)
  t.equal(await dailyGrowth(context), 0)
  await deliver(await queue())
  t.equal(await dailyGrowth(context), 1 / 30)

  const folder = temporaryFolder()
  const first = await backUp(context, folder)
  context.clock.advance(31 * day)
  const second = await backUp(context, folder, { compress: true })
  t.equal(await dailyGrowth(context), 0)
  const { size } = statSync(context.config.databaseFile)
  t.match(await findDisks(context), { length: 1, 0: { used: size + first.bytes + second.bytes } })
  rmSync(folder, { recursive: true })
  t.match(await findDisks(context), [{ used: size }], 'backups that were taken away are no fault')
  t.same(await checkGrowth(context), [])
})
