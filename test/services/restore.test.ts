import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { policies } from '../../db/policies.ts'
import { loadConfig } from '../../server/config.ts'
import { closeContext, openContext } from '../../server/context.ts'
import { createToken, listTokens, revokeToken } from '../../server/services/admins/api-tokens.ts'
import { changeRole, listAdmins, removeAdmin } from '../../server/services/admins/manage.ts'
import { resumeSession, startSession } from '../../server/services/admins/sessions.ts'
import { recordAudit } from '../../server/services/audit.ts'
import { backUp } from '../../server/services/backup/backup.ts'
import { restoreBackup } from '../../server/services/backup/restore.ts'
import { actOnReport } from '../../server/services/bounces/act.ts'
import { readReport } from '../../server/services/bounces/read/read.ts'
import { cancelCampaign, resumeCampaign, retryCampaign } from '../../server/services/campaigns/control.ts'
import { createList } from '../../server/services/campaigns/manage-lists.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { pauseForRelay } from '../../server/services/campaigns/status.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { eraseAddress } from '../../server/services/privacy/erase.ts'
import { decideHeldMail, listHeldMail } from '../../server/services/queue/held-mail.ts'
import { queueMail } from '../../server/services/queue/queue.ts'
import { addSubscriber } from '../../server/services/subscribers/add.ts'
import { changeLists } from '../../server/services/subscribers/administer.ts'
import { erasedAt } from '../../server/services/subscribers/erasures.ts'
import { leavePrivateLists } from '../../server/services/subscribers/leave-private.ts'
import { savePreferences } from '../../server/services/subscribers/preferences.ts'
import { signUp } from '../../server/services/subscribers/sign-up.ts'
import { findByAddress } from '../../server/services/subscribers/subscriber.ts'
import { stopMailing, unsubscribe } from '../../server/services/subscribers/unsubscribe.ts'
import { recordEvent } from '../../server/services/tracking/events.ts'
import { readLinks } from '../../server/services/tracking/links.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { plainContent } from '../support/campaigns.ts'
import { damageTable, query, tablesIn, zeroPages } from '../support/database.ts'
import { fixture, installation, temporaryFolder } from '../support/folders.ts'
import { refusal, startRelay } from '../support/relay.ts'
import { softBounce } from '../support/reports.ts'
import { importText } from '../support/subscribers.ts'

const options = { installation, logger: { info() {}, warn() {}, error() {} } }
const origin = { source: 'test', ipAddress: '127.0.0.1' }
const address = (name) => `${name}@example.com`

/** An installation with these subscribers. `site.context` is opened anew by each restore. */
async function openSite(t, names) {
  const relay = await startRelay(t)
  const config = loadConfig(temporaryFolder(), { ...relay.env, CIPHER_VERIFY_SUBSCRIBERS: 'false' })
  const deliver = (batch) => deliverBatch(site.context, batch, { stop: new AbortController().signal })
  const site = {
    relay,
    deliver,
    context: await openContext(config, { ...options, create: true }),
    join: (name, lists = ['general', 'devsecops']) => signUp(site.context, { email: address(name), lists, ...origin }),
    leave: (name) => unsubscribe(site.context, { address: address(name) }, origin),
    backUp: async () => (await backUp(site.context, temporaryFolder())).file,
    async restore(file, meanwhile = () => undefined) {
      await closeContext(site.context)
      meanwhile(config.databaseFile)
      const restored = await restoreBackup(config, { ...options, file, actor: 'test' })
      site.context = await openContext(config, options)
      t.same(query(config.databaseFile, 'pragma foreign_key_check'), [], 'no row is left dangling')
      return restored
    },
    start(key, request = {}) {
      const content = plainContent('<a href="https://example.com/story">Story</a>', key)
      return startSend(site.context, content, { lists: ['general'], allow: [], actor: 'test', ...request })
    },
    queue: async (key, request) => (await site.start(key, request)).campaignId,
    send: async (key, request) => deliver({ campaignId: await site.queue(key, request) }),
    report: (id) => reportOnCampaign(site.context, id),
    async people() {
      const rows = await site.context.db.selectFrom('subscribers').selectAll().execute()
      return Object.fromEntries(rows.map(({ email, status, lists }) => [email.split('@')[0], `${status} ${lists}`]))
    },
  }
  t.teardown(() => closeContext(site.context))
  for (const name of names) await site.join(name)
  return site
}

t.test('later withdrawals carry over, and later consent does not', async (t) => {
  const site = await openSite(t, ['stays', 'leaves', 'bounces', 'complains', 'narrows', 'returns', 'erased', 'gone'])
  await site.leave('gone')
  const file = await site.backUp()

  for (const name of ['joins', 'visits', 'gone']) await site.join(name)
  for (const name of ['leaves', 'returns', 'visits']) await site.leave(name)
  await site.join('returns', ['general'])
  for (const [name, event] of Object.entries({ bounces: 'bounced', complains: 'complained' })) {
    await stopMailing(site.context, await findByAddress(site.context, address(name)), { event, ...origin })
  }
  await savePreferences(site.context, address('narrows'), { devsecops: false, cloud_security: true }, origin)
  await site.send('news')
  await eraseAddress(site.context, address('erased'), 'test')

  t.has(await site.restore(file), { carried: { erasures: 1, opt_outs: 6 } })
  t.same(await site.people(), {
    stays: 'active 5',
    leaves: 'unsubscribed 5',
    bounces: 'bounced 5',
    complains: 'complained 5',
    narrows: 'active 1',
    returns: 'active 1',
    gone: 'unsubscribed 5',
    visits: 'unsubscribed 5',
  })
  const { databaseFile } = site.context.config
  t.ok(await erasedAt(site.context, address('erased')), 'no import brings the erased back')
  t.same(query(databaseFile, "select 1 from mails where recipient like 'erased%' or recipient like 'joins%'"), [])
  t.has((await site.report(1)).statistics, { recipients: 6, sent: 6 })
  const history =
    "select event from consent_events join subscribers s on s.id = subscriber_id where email like 'leaves%'"
  t.same(query(databaseFile, history), [{ event: 'subscribed' }, { event: 'unsubscribed' }])
})

t.test('a later choice of weekly carries over', async (t) => {
  const site = await openSite(t, ['chooses', 'imported'])
  const file = await site.backUp()
  const offering = { ...site.context, config: { ...site.context.config, weeklyDigest: true } }
  await savePreferences(offering, address('chooses'), { cadence: 'weekly' }, origin)
  await importText(site.context, `email,cadence\n${address('imported')},weekly`)
  await site.restore(file)
  t.same(query(site.context.config.databaseFile, 'select cadence from subscribers order by id'), [
    { cadence: 'weekly' },
    { cadence: 'daily' },
  ])
})

t.test('a restore can be undone by restoring what it replaced', async (t) => {
  const site = await openSite(t, ['returns', 'erased', 'leaves'])
  for (const name of ['returns', 'erased']) await site.leave(name)
  const file = await site.backUp()
  await site.join('returns')
  await eraseAddress(site.context, address('erased'), 'test')
  await site.send('first')

  const { kept } = await site.restore(file)
  await site.send('second')
  await site.leave('leaves')
  await site.restore(join(kept, 'cipher.db'))

  t.same(await site.people(), { returns: 'active 5', leaves: 'unsubscribed 5' })
  for (const key of ['first', 'second']) await site.send(key)
  t.same(site.relay.recipients(), ['leaves', 'leaves', 'returns'].map(address))
})

t.test('people and sends are matched by what they are, not by their ids', async (t) => {
  const [old, site] = [await openSite(t, ['a', 'b', 'c', 'd']), await openSite(t, ['d', 'c', 'b', 'a'])]
  await old.send('old news')
  await site.leave('a')
  await site.send('news')
  await eraseAddress(site.context, address('b'), 'test')

  await site.restore(await old.backUp())
  t.same(await site.people(), { a: 'unsubscribed 5', c: 'active 5', d: 'active 5' })
  t.same([(await site.report(1)).statistics.sent, (await site.report(2)).statistics.sent], [4, 3])
  await site.send('news', { lists: ['general', 'devsecops'] })
  t.same(site.relay.recipients(), ['b', 'c', 'd'].map(address))
})

t.test('each campaign is taken as far as it got, and the unfinished are held', async (t) => {
  const site = await openSite(t, ['a', 'b', 'c'])
  const [cancelled, partial] = [await site.queue('cancelled'), await site.queue('partial')]
  const file = await site.backUp()

  await cancelCampaign(site.context, cancelled, 'test')
  site.relay.on.recipient = ({ to }) => to === address('c') && Promise.reject(refusal(550, '5.1.8 Bad sender'))
  await site.deliver({ campaignId: partial })
  site.relay.on.recipient = undefined
  await site.send('later')
  await site.send('later', { resend: 3 })
  const mail = await site.context.db.selectFrom('mails').select('id').where('campaign_id', '=', 3).executeTakeFirst()
  await recordEvent(site.context, { id: mail.id, campaignId: 3 }, 'opened')
  const before = site.relay.recipients()

  for (const round of ['once', 'twice']) {
    t.same((await site.restore(file)).held.campaigns, [partial], round)
    t.has(await site.report(cancelled), { campaign: { status: 'cancelled' }, statistics: { skipped: 3 } })
    t.has(await site.report(partial), { campaign: { status: 'paused' }, statistics: { sent: 2, waiting: 1 } })
    t.has(await site.report(3), { campaign: { status: 'sent' }, statistics: { sent: 3, unique_views: 1 } })
  }
  t.same(await readLinks(site.context, 3), ['https://example.com/story'])
  await site.send('later', { resend: 3 })
  t.match(await site.start('partial'), { hold: { kind: 'paused' } })
  await resumeCampaign(site.context, partial, 'test')
  await site.deliver({ campaignId: partial })
  t.same(site.relay.recipients(), [...before, address('c')].sort())
})

t.test('sessions end, and waiting replies are held until they are released', async (t) => {
  const site = await openSite(t, [])
  const admin = await createAdmin(site.context, 'test', ann)
  const token = await startSession(site.context, admin.id, { ipAddress: '127.0.0.1', userAgent: 'test' })
  const message = { subject: 'Re: Your inquiry', html: '<p>Yes</p>', text: 'Yes', token_slot: null }
  const reply = (name) => queueMail(site.context, { kind: 'reply', message, recipients: [address(name)] })
  const deliver = (mailIds) => site.deliver({ campaignId: null, mailIds })
  const [gone] = await reply('gone')
  const [waiting] = await reply('waiting')
  const file = await site.backUp()
  await site.context.db
    .updateTable('mails')
    .set({ due_at: Date.now() + 3_600_000 })
    .where('id', '=', waiting)
    .execute()
  await deliver([gone])

  t.has(await site.restore(file), { carried: { single_mails: 1 }, held: { single_mails: 1 } })
  t.equal(await resumeSession(site.context, token, true), null)
  await deliver(await reply('new'))
  t.same(site.relay.recipients(), ['gone', 'new'].map(address))
  t.match(await listHeldMail(site.context), { length: 1, 0: { recipient: address('waiting') } })
  t.match(await deliver([waiting]), /Held since a restore/, 'a command does not wait for held mail')

  await decideHeldMail(site.context, 'test', 'release')
  await deliver([waiting])
  t.same(site.relay.recipients(), ['gone', 'new', 'waiting'].map(address))
})

t.test('a database that is partly damaged gives what it can', async (t) => {
  const site = await openSite(t, ['a', 'b'])
  await pauseForRelay(site.context, await site.queue('paused'), 'Bad login')
  const file = await site.backUp()
  await site.send('news')
  await site.leave('a')
  const [{ last }] = query(site.context.config.databaseFile, 'select max(id) as last from mails')

  const restored = await site.restore(file, (database) => {
    damageTable(database, 'campaigns')
    query(database, 'delete from sqlite_sequence')
  })
  t.match(restored, {
    carried: { opt_outs: 1, campaigns: null },
    warnings: [/campaigns is damaged\. What was sent after it/],
  })
  t.match(await site.start('paused'), { hold: { kind: 'paused' } }, 'running a send again lifts no pause from before')
  await site.queue('next')
  const reused = `select 1 from mails where campaign_id > 1 and id <= ${last}`
  t.same(query(site.context.config.databaseFile, reused), [], 'a late bounce cannot be taken for a new mail')
})

t.test('readers whose mail was on a damaged page are mailed only on an admin’s word', async (t) => {
  const site = await openSite(t, [])
  await seedDemoRows(site.context, { subscribers: 200, submissions: 0 })
  const begun = await site.queue('begun')
  const file = await site.backUp()
  await site.deliver({ campaignId: begun })
  for (const key of ['spared', 'later']) await site.send(key)

  let lost = 0
  const restored = await site.restore(file, (database) => {
    lost = zeroPages(database, 'mails', (pages) => [pages[1], pages.at(-1)]).rows
  })
  t.has(restored, { carried: { campaigns: 3 }, in_doubt: [1, 3], held: { campaigns: [1, 3] } })
  t.has(await site.report(2), { campaign: { status: 'sent' }, statistics: { sent: 200 } })
  const [first, last] = [(await site.report(1)).statistics, (await site.report(3)).statistics]
  t.same([first.unknown + last.unknown, first.sent + last.sent], [lost, 400 - lost], 'every other row was read')

  for (const [id, key] of Object.entries({ 1: 'begun', 3: 'later' })) {
    t.match(await site.start(key), { hold: { kind: 'paused', campaign: { reason: /listed as unknown/ } } })
    await resumeCampaign(site.context, Number(id), 'test')
    await site.deliver({ campaignId: Number(id) })
  }
  t.equal(site.relay.received.length, 600)
  t.equal(await retryCampaign(site.context, 3, 'test', true), last.unknown)
})

t.test('whichever table or index is damaged, a restore mails nobody twice', async (t) => {
  const site = await openSite(t, ['a', 'b', 'c'])
  await site.queue('begun')
  const file = await site.backUp()
  await site.send('begun')
  await site.send('later')
  await site.leave('a')
  const sound = readFileSync(await site.backUp())
  const restoreOver = (damage) =>
    site.restore(file, (database) => {
      writeFileSync(database, sound)
      damage(database)
    })

  const cases = {
    mails_queue: { warnings: { length: 0 }, carried: { campaigns: 2, opt_outs: 1 } },
    mails_one_each: { warnings: { length: 0 }, carried: { campaigns: 2 } },
    mails: { in_doubt: [1, 2], carried: { opt_outs: 1, single_mails: null } },
    subscribers: { carried: { campaigns: 2, opt_outs: null }, warnings: [/Whoever left/] },
    messages: { carried: { campaigns: 2 }, warnings: [/messages is damaged/] },
    campaigns: { carried: { campaigns: null }, warnings: [/could be sent again/] },
    mail_events: { carried: { campaigns: 2 } },
    meta: { carried: { erasures: 0, campaigns: 2 } },
    sqlite_sequence: { carried: { campaigns: 2 } },
  }
  for (const [name, expected] of Object.entries(cases)) {
    const restored = await restoreOver((database) => zeroPages(database, name))
    t.match(restored, expected, name)
    for (const campaignId of restored.held.campaigns) {
      await resumeCampaign(site.context, campaignId, 'test')
      await site.deliver({ campaignId })
    }
    // A campaign that is in neither database is what the warning is for.
    if (name !== 'campaigns') await site.start('later', { lists: ['general', 'devsecops'] })
    t.same(query(site.context.config.databaseFile, "select 1 from mails where status = 'waiting'"), [], name)
    t.same([site.relay.received.length, (await site.people()).a], [6, 'unsubscribed 5'], name)
  }

  const ofAnotherSite = await restoreOver((database) => {
    query(database, "update meta set value = 'another' where key = 'secret'")
    zeroPages(database, 'subscribers')
  })
  t.same(ofAnotherSite.in_doubt, [2], 'where ids say nothing, later mail to lost subscribers is in doubt')
  t.same(query(site.context.config.databaseFile, "select 1 from mails where status = 'waiting'"), [])

  await restoreOver((database) => zeroPages(database, 'messages'))
  t.match(await site.start('later'), { hold: { kind: 'cancelled' } }, 'a campaign without its text cannot be mailed')
  const cutShort = await restoreOver((database) => truncateSync(database, sound.length - 4096))
  t.has(cutShort.carried, { opt_outs: 1, campaigns: 2 })
})

t.test('rolling back an upgrade reads the newer database too', async (t) => {
  const site = await openSite(t, ['a', 'b'])
  const file = await site.backUp()
  await site.send('news')
  await site.leave('a')

  const restored = await site.restore(file, (database) => {
    query(database, "insert into kysely_migration values ('9999-later', '')")
    for (const table of ['subscribers', 'campaigns', 'mails'])
      query(database, `alter table ${table} add column later text`)
  })
  t.same([restored.carried.opt_outs, restored.carried.campaigns, restored.warnings], [1, 1, []])
})

t.test('the audit log keeps what was done after the backup, once, and without erased addresses', async (t) => {
  const site = await openSite(t, [])
  const log = () =>
    query(site.context.config.databaseFile, "select actor from audit_log where action = 'x' order by id")
  const actors = () => log().map(({ actor }) => actor)
  // All at one moment, so that only their number tells them apart.
  const record = (actor) => recordAudit({ ...site.context, clock: { now: () => 1 } }, actor, 'x', {})
  await record('before')
  await record(address('erased'))
  const file = await site.backUp()
  await record('after')
  await record(address('erased.later'))
  await eraseAddress(site.context, address('erased'), 'test')

  const { kept } = await site.restore(file)
  t.same(actors(), ['before', '[erased]', 'after', address('erased.later')])
  await site.restore(file)
  t.same(actors(), ['before', '[erased]', 'after', address('erased.later')], 'a second restore adds none')

  await eraseAddress(site.context, address('erased.later'), 'test')
  await site.restore(join(kept, 'cipher.db'))
  t.same(actors(), ['before', '[erased]', 'after', '[erased]'])

  const { warnings } = await site.restore(file, (database) => damageTable(database, 'audit_log'))
  t.match(warnings, [/The audit log lacks what was done after it/])
})

t.test('soft bounces after the backup still count, also those of a campaign that had finished', async (t) => {
  const site = await openSite(t, ['full', 'fine'])
  const mailsToFull = () => site.relay.received.filter(({ to }) => to === address('full'))
  const bounce = async (index) => actOnReport(site.context, await readReport(softBounce(mailsToFull()[index])))
  await site.send('first')
  const file = await site.backUp()
  await site.send('second')
  t.same([await bounce(0), await bounce(1)], ['recorded', 'recorded'])

  await site.restore(file)
  for (const id of [1, 2]) t.has((await site.report(id)).statistics, { bounced: 1, delivered: 1 })
  t.equal(await bounce(0), 'repeat')
  await site.send('third')
  t.equal(await bounce(2), 'suppressed')
  t.same(await site.people(), { full: 'bounced 5', fine: 'active 5' })
})

t.test('nobody who left a private list is back on it, and nobody gains one', async (t) => {
  const site = await openSite(t, [])
  const add = (name, list) =>
    addSubscriber(site.context, 'test', { email: address(name), lists: [list], consent: 'MSA' })
  const find = (name) => findByAddress(site.context, address(name))
  await createList(site.context, 'test', { name: 'acme', title: 'Acme' })
  for (const name of ['stays', 'leaves', 'gone', 'removed', 'mover']) await add(name, 'acme')
  const file = await site.backUp()

  await createList(site.context, 'test', { name: 'later', title: 'Later' })
  for (const name of ['stays', 'mover']) await add(name, 'later')
  for (const name of ['leaves', 'mover']) await leavePrivateLists(site.context, (await find(name)).token, origin)
  await site.leave('gone')
  await changeLists(site.context, 'test', (await find('removed')).id, { lists: [] })
  await site.restore(file)

  const members =
    "select email || ' ' || list || ' ' || state as row from list_members join subscribers on id = subscriber_id order by 1"
  t.same(
    query(site.context.config.databaseFile, members).map(({ row }) => row.replace('@example.com', '')),
    [
      'gone acme left',
      'leaves acme left',
      'mover acme left',
      'mover later left',
      'removed acme removed',
      'stays acme member',
    ],
  )
})

t.test('every table has a policy, and a restore and the schema do as it says', async (t) => {
  const site = await openSite(t, [])
  const { databaseFile } = site.context.config
  const tables = tablesIn(databaseFile).filter((table) => !table.startsWith('kysely_'))
  t.same([...tables, 'archive_search'].sort(), Object.keys(policies).sort())

  // A released database has rows in every table, so whatever a restore takes from it shows in the empty backup.
  const file = await site.backUp()
  const released = gunzipSync(readFileSync(fixture('databases/1.0.0.db.gz')))
  const before = Object.fromEntries(tables.map((table) => [table, query(file, `select * from ${table}`)]))
  await site.restore(file, (database) => writeFileSync(database, released))

  for (const table of tables) {
    const { restore, erasure } = policies[table]
    // The restore announces the campaigns that it holds.
    if (restore === 'as_backed_up' && table !== 'alerts') {
      t.same(query(databaseFile, `select * from ${table}`), before[table], `${table} is as it was backed up`)
    }
    if (erasure.deletedWith) {
      const parents = query(
        databaseFile,
        `select "table" from pragma_foreign_key_list('${table}') where on_delete = 'CASCADE' and "table" != 'private_lists'`,
      )
      t.same(parents, [{ table: erasure.deletedWith }], `${table} is deleted with its parent`)
    }
  }
})

t.test('access that was taken away stays away, but an admin is left', async (t) => {
  const site = await openSite(t, [])
  const add = (username: string, role: string) =>
    createAdmin(site.context, 'test', { username, role, password: ann.password })
  const access = async () => [
    ...(await listAdmins(site.context)).map(({ username, role }) => `${username} ${role}`),
    ...(await listTokens(site.context)).map(({ name }) => name),
  ]
  for (const name of ['crm', 'leaked', 'renewed']) await createToken(site.context, 'test', { name, role: 'sales' })
  await revokeToken(site.context, 'test', 'renewed')
  await createToken(site.context, 'test', { name: 'renewed', role: 'sales' })
  for (const [name, role] of Object.entries({ ann: 'admin', bob: 'editor', eve: 'analyst' })) await add(name, role)
  const file = await site.backUp()

  await revokeToken(site.context, 'test', 'LEAKED')
  await changeRole(site.context, 'test', 'bob', 'admin')
  await changeRole(site.context, 'test', 'ann', 'sales')
  await removeAdmin(site.context, 'test', 'eve')
  await add('eve', 'admin')
  t.match(await site.restore(file), { carried: { access: 4 }, warnings: { length: 0 } })
  t.same(await access(), ['ann sales', 'bob admin', 'crm', 'renewed'])

  await add('zoe', 'admin')
  await removeAdmin(site.context, 'test', 'bob')
  t.match(await site.restore(file), { warnings: [/^ann was removed or demoted .* is an admin again/] })
  t.same(await access(), ['ann admin', 'crm', 'renewed'])
})
