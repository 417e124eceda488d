import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import t from 'tap'
import { migrations } from '../../db/migrate.ts'
import { sqlMigration } from '../../db/migrations/sql-migration.ts'
import { openDatabase } from '../../db/open.ts'
import { countLists } from '../../server/services/campaigns/audience.ts'
import { undoCampaignBounces } from '../../server/services/campaigns/dead-addresses.ts'
import { listsOf } from '../../server/services/campaigns/lists.ts'
import { decideHeldMail, listHeldMail } from '../../server/services/queue/held-mail.ts'
import { query } from '../support/database.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'

t.test('a migration that fails leaves nothing behind, and keeps those before it', async (t) => {
  const file = join(temporaryFolder(), 'cipher.db')
  writeFileSync(file, '')
  const first = sqlMigration(['create table first (id integer)'])
  const broken = sqlMigration(['create table second (id integer)', 'not sql'])
  await t.rejects(openDatabase(file, { known: { 1: first, 2: broken } }), /syntax error/)

  const raw = new Sqlite(file)
  t.teardown(() => raw.close())
  const tables = () => raw.prepare("select name from sqlite_master where name in ('first', 'second')").pluck().all()
  t.same(tables(), ['first'])

  const db = await openDatabase(file, { known: { 1: first, 2: sqlMigration(['create table second (id integer)']) } })
  await db.destroy()
  t.same(tables(), ['first', 'second'])
})

t.test('mail that 1.0.0 held or erased is still held or erased, and nothing else changes', async (t) => {
  const file = join(temporaryFolder(), 'cipher.db')
  writeFileSync(file, '')
  const released = Object.fromEntries(Object.entries(migrations).slice(0, 10))
  await (await openDatabase(file, { known: released })).destroy()
  query(file, "insert into messages (id, subject, html, text) values (1, 'Re', '', '')")
  query(
    file,
    `insert into mails (id, kind, message_id, route, recipient, status, due_at) values
      (1, 'reply', 1, 'relay', 'held@example.com', 'waiting', ${Date.UTC(9999, 11, 31)}),
      (2, 'reply', 1, 'relay', 'due@example.com', 'waiting', 1),
      (3, 'reply', 1, 'relay', '', 'failed', 1),
      (4, 'reply', 1, 'relay', 'discarded@example.com', 'skipped', ${Date.UTC(9999, 11, 31)})`,
  )
  query(file, "insert into bounces values (3, 'soft', 1)")
  const before = query(file, 'select * from mails')

  const context = { db: await openDatabase(file), clock: { now: () => 2 } }
  t.teardown(() => context.db.destroy())
  const marked = before.map((mail) => ({
    ...mail,
    is_held: Number(mail.id === 1),
    is_erased: Number(mail.id === 3),
    resends: 0,
  }))
  t.strictSame(query(file, 'select * from mails'), marked)
  t.same(query(file, 'select mail_id from bounces'), [{ mail_id: 3 }])

  query(file, "update mails set status = 'waiting', detail = '<erased@example.com> is full' where id = 3")
  t.same(query(file, 'select status, detail from mails where id = 3'), [{ status: 'skipped', detail: null }])

  t.match(await listHeldMail(context), { length: 1, 0: { recipient: 'held@example.com' } })
  await decideHeldMail(context, 'test', 'release')
  t.same(query(file, 'select status, is_held, due_at from mails where id = 1'), [
    { status: 'waiting', is_held: 0, due_at: 2 },
  ])
})

t.test('a suppression from 1.0.0 is laid to its campaign, and can be undone with it', async (t) => {
  const file = join(temporaryFolder(), 'cipher.db')
  writeFileSync(file, '')
  await (await openDatabase(file, { known: Object.fromEntries(Object.entries(migrations).slice(0, 10)) })).destroy()
  for (const statement of [
    "insert into messages (id, subject, html, text) values (1, 'News', '', '')",
    `insert into campaigns (id, content_key, message_id, name, subject, route, status, lists, afresh_lists, lists_to_enrol,
      created_at, due_at) select value, value, 1, '', '', 'relay', 'sent', 1, 1, 0, 1, 1 from json_each('[1, 2]')`,
    `insert into subscribers (id, email, email_key, token, status, lists, source, created_at)
      select value, value, value, value, 'bounced', 1, 'import', 1 from json_each('[1, 2, 3]')`,
    `insert into mails (id, kind, campaign_id, subscriber_id, message_id, route, recipient, status, failure, due_at, finished_at)
      values (1, 'campaign', 1, 1, 1, 'relay', '1', 'failed', 'dead_address', 1, 5000),
        (2, 'campaign', 1, 2, 1, 'relay', '2', 'sent', null, 1, 5000),
        (3, 'campaign', 1, 3, 1, 'relay', '3', 'sent', null, 1, 5000),
        (4, 'campaign', 2, 3, 1, 'relay', '3', 'failed', 'dead_address', 1, 90000)`,
    "insert into bounces values (2, 'hard', 60000)",
    `insert into consent_events (subscriber_id, event, lists, source, at)
      values (1, 'bounced', 1, 'relay', 4999), (2, 'bounced', 1, 'report', 60001), (3, 'bounced', 1, 'relay', 90000)`,
  ]) {
    query(file, statement)
  }

  const context = { db: await openDatabase(file), clock: Date }
  t.teardown(() => context.db.destroy())
  t.equal(await undoCampaignBounces(context, 1, 'test'), 2)
  t.same(query(file, "select id from subscribers where status = 'bounced'"), [{ id: 3 }])
})

t.test('the six public lists of 1.0.0 keep their members, campaigns and consent', async (t) => {
  const file = join(temporaryFolder(), 'cipher.db')
  writeFileSync(file, gunzipSync(readFileSync(fixture('databases/1.0.0.db.gz'))))
  const stored = () =>
    [
      'id, status, lists, dropped_lists from subscribers',
      'id, lists, afresh_lists, lists_to_enrol from campaigns',
      'id, event, lists from consent_events',
      'token_hash, lists from confirmations',
    ].map((columns) => query(file, `select ${columns} order by 1`))
  const before = stored()
  const context = { db: await openDatabase(file), config: {} }
  t.teardown(() => context.db.destroy())

  t.strictSame(stored(), before)
  const names = [
    'general',
    'application_security',
    'devsecops',
    'offensive_security',
    'cloud_security',
    'advisory_services',
  ]
  const namesIn = (mask) => names.filter((_, bit) => mask & (1 << bit))
  const active = before[0].filter(({ status }) => status === 'active').flatMap(({ lists }) => namesIn(lists))
  t.ok(active.length > 0)
  t.strictSame(
    await countLists(context),
    Object.fromEntries(names.map((name) => [name, active.filter((list) => list === name).length])),
  )
  t.same(
    query(file, 'select * from campaigns order by id').map((campaign) => listsOf(campaign)),
    before[1].map(({ lists }) => namesIn(lists)),
  )
})
