import { sql } from 'kysely'
import t from 'tap'
import { minute } from '../../client/shared/durations.ts'
import { startSession } from '../../server/services/admins/sessions.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { ensureBuiltInPosts } from '../../server/services/posts/seed.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'
import { testApp } from '../support/context.ts'
import { occupy, query } from '../support/database.ts'
import { until } from '../support/until.ts'

const signUp = (app, email) =>
  app.inject({
    method: 'POST',
    url: '/api/newsletter/subscribe',
    payload: { email, preferences: { general: true }, source: 'footer' },
  })

t.test('while another process holds the write lock, reads are answered and writes wait their turn', async (t) => {
  const { app, context, relay, queue, deliver } = await campaignWorld(t, { subscribers: 1 })
  await ensureBuiltInPosts(context)
  await deliver(await queue(plainContent('<a href="https://example.com/story">Story</a>')))
  const link = /href="[^"]*(\/c\/[^"]*)"/.exec((await relay.mailTo('reader1@example.com')).html)[1]
  const admin = await createAdmin(context, 'test', ann)
  const cookies = { cipher_session: await startSession(context, admin.id, { ipAddress: '::1', userAgent: 'test' }) }
  // So that the next call is due to extend the session.
  context.clock.advance(2 * minute)
  const release = await occupy(t, context.config.databaseFile, 'write')

  // However slow the machine, the writes do not run out of patience.
  t.capture(performance, 'now', () => 0)
  let answered = 0
  const writes = ['a', 'b', 'c'].map((name) => signUp(app, `${name}@example.com`).finally(() => answered++))
  const reads = { '/blog': 200, '/api/campaigns': 200, '/api/admin/status': 200, [link]: 302 }
  for (const [url, status] of Object.entries(reads))
    t.equal((await app.inject({ url, cookies })).statusCode, status, url)
  t.equal(answered, 0)

  await release()
  for (const write of writes) t.equal((await write).statusCode, 200)
  await until(async () => (await reportOnCampaign(context, 1)).statistics.unique_clicks === 1)
})

t.test('a write that cannot get the lock is refused in plain words', async (t) => {
  const { app, context } = await testApp(t)
  const release = await occupy(t, context.config.databaseFile, 'write')
  const refused = await signUp(app, 'ann@example.com')
  t.has(refused, { statusCode: 503, headers: { 'retry-after': '5' } })
  t.match(refused.json(), { success: false, error: /database is busy/ })
  t.match(context.logs.at(-1), /another process has kept the database locked/)
  t.same(query(context.config.databaseFile, 'select 1 from subscribers'), [])

  await release()
  t.equal((await signUp(app, 'ann@example.com')).statusCode, 200)
})

t.test('a new database waits for the disk at each commit', async (t) => {
  const { context } = await testApp(t)
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(context.db)
  t.same(rows, [{ journal_mode: 'wal', synchronous: 2 }])
})
