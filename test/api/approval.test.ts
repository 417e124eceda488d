import { sql } from 'kysely'
import t from 'tap'
import { builtInPosts } from '../../client/content/posts/built-in-posts.ts'
import { day } from '../../client/shared/durations.ts'
import { revokeToken } from '../../server/services/admins/api-tokens.ts'
import { removeAdmin } from '../../server/services/admins/manage.ts'
import { createList, removeList } from '../../server/services/campaigns/manage-lists.ts'
import { reviewQueue } from '../../server/services/delivery/advance-campaigns.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { asColleague, asToken } from '../support/roles.ts'
import { readers, styled } from '../support/sending.ts'

const required = { CIPHER_REQUIRE_APPROVAL: 'true', CIPHER_CHAT_WEBHOOK_URL: 'http://127.0.0.1:9/unused' }
const later = { send_at: '2040-01-01T08:00' }
const waiting = { http: 409, held: ['approval'], campaign_id: 1, approval: 'waiting' }
const reworded = (data, title) => ({ ...data, headlines: data.headlines.with(0, { ...data.headlines[0], title }) })

async function colleague(world, username, role) {
  const api = await asColleague(world, username, role)
  return { api, post: (url, payload = undefined) => api('POST', url, payload) }
}

/** Ann, an admin, has uploaded a briefing. Bob is an editor. */
async function firm(t, env = required) {
  const world = await campaignApi(t, { env })
  const { data } = await world.upload(styled)
  const bob = await colleague(world, 'bob', 'editor')
  return {
    ...world,
    data,
    bob,
    send: (more = {}, by = world) =>
      by.post('/api/cti/send-campaign', { cti_data: data, target_lists: ['general'], ...more }),
    approve: (id = 1, by = bob) => by.post(`/api/campaigns/${id}/approve`),
    open: async (id = 1) => (await bob.api('GET', `/api/campaigns/${id}/approval`)).approval,
    status: async (id = 1) => (await world.stats(id)).campaign.status,
    mailed: () => world.relay.recipients().filter((to) => to.startsWith('reader')),
    notices: () =>
      world.context.db
        .selectFrom('mails')
        .innerJoin('messages', 'messages.id', 'message_id')
        .select(['recipient', 'subject', 'text', 'html'])
        .where('kind', '=', 'notice')
        .execute(),
    chat: () => world.context.db.selectFrom('chat_notices').selectAll().execute(),
  }
}

t.test('a send waits until a second person approves it', async (t) => {
  const { app, context, post, send, approve, open, status, finished, mailed, notices, chat, audited } = await firm(t)
  t.match(await send({ publish: true }), waiting)
  t.match(await send({ publish: true, allow: ['approval'] }), waiting, 'asking again makes no second request')
  t.equal(await status(), 'draft')
  t.match(await notices(), { length: 1, 0: { recipient: 'bob@example.com', text: '/admin/approvals?open=1' } })
  t.match(await chat(), { length: 1, 0: { link: /approvals\?open=1$/ } })
  t.match(await open(), {
    list_titles: { length: 1 },
    cannot_approve: null,
    effect: { recipients: 3, publishes: true, preview: /authentication bypass/ },
  })

  for (const control of ['resume', 'start', 'retry', 'pause', 'publish']) {
    t.match(await post(`/api/campaigns/1/${control}`), waiting, `${control} does not get round it`)
  }
  t.match(await send({ resend: 1, publish: true }), waiting, 'nor does a resend')
  t.match(await post('/api/campaigns/1/approve'), { http: 403, error: /You asked for this/ })
  const byToken = await asToken({ app, context }, 'crm', 'admin')
  t.match(await byToken('POST', '/api/campaigns/1/approve'), { http: 403 })
  await reviewQueue(context)
  t.same(mailed(), [])
  t.equal((await app.inject('/briefings/2026-12-14')).statusCode, 404)

  const answers = await Promise.all([approve(), approve()])
  t.same(answers.map(({ http }) => http).sort(), [200, 409], 'two taps approve it once')
  t.match(await finished(1), { archive: { state: 'published' }, approval: null })
  t.same(mailed(), readers(3))
  t.match(await send(), { http: 200, already_sent: true })
  t.ok((await audited()).includes('approval.approve'))

  t.match(await send({ resend: 1 }), { ...waiting, campaign_id: 2 })
  await approve(2)
  await finished(2)
  t.equal(mailed().length, 6)
})

t.test('any change asks again', async (t) => {
  const { data, context, bob, post, send, approve, open, status, stats, finished, relay } = await firm(t, {})
  await send({ ...later, for_approval: true })
  const { version } = await open()
  t.match(await send({ ...later, subject: 'Another subject' }), waiting, 'even without the option')
  t.match(await bob.post('/api/campaigns/1/approve', { version }), { http: 409, error: /changed this request/ })
  t.match(await approve(), { approval: { state: 'approved', campaign_status: 'scheduled' } })

  const approved = { ...later, subject: 'Another subject' }
  const changes = {
    text: { cti_data: reworded(data, 'Unapproved words') },
    subject: { subject: 'Unapproved' },
    lists: { target_lists: ['general', 'devsecops'] },
  }
  for (const [what, change] of Object.entries(changes)) {
    t.match(await send({ ...approved, ...change }), waiting, what)
    t.equal(await status(), 'draft')
    t.match(await post('/api/campaigns/1/start'), waiting)
    t.match(await send(approved), waiting)
    await bob.post('/api/campaigns/1/reject', { reason: 'No' })
    t.match(await stats(1), { campaign: { status: 'scheduled', subject: 'Another subject', lists: { length: 1 } } })
  }

  await send({ ...approved, cti_data: reworded(data, 'Approved words') })
  await approve()
  await post('/api/campaigns/1/start')
  await finished(1)
  t.match(await relay.mailTo('reader1@example.com'), { subject: 'Another subject', text: /Approved words/ })
  t.equal((await context.db.selectFrom('campaigns').select('id').execute()).length, 1)
})

t.test('a request that is left for days', async (t) => {
  const { app, data, context, send, approve, status } = await firm(t)
  const soon = { send_at: new Date(context.clock.now() + day).toISOString() }
  await send(soon)
  await approve()
  await send({ cti_data: reworded(data, 'Late words'), ...soon })
  context.clock.advance(3 * day)
  await reviewQueue(context)
  const eve = await colleague({ app, context }, 'eve', 'editor')
  t.match((await eve.api('GET', '/api/campaigns/1/approval')).approval.effect.warnings.join(), /which has passed/)
  await eve.post('/api/campaigns/1/reject', { reason: 'Too late' })
  t.equal(await status(), 'paused', 'stale news does not start by itself')
})

t.test('a rejection needs a reason, and tells the asker', async (t) => {
  const { data, bob, post, send, approve, status, notices, finished, relay } = await firm(t)
  await send()
  t.match(await bob.post('/api/campaigns/1/reject', { reason: ' ' }), { http: 400, field: 'reason' })
  t.match(await bob.post('/api/campaigns/1/reject', { reason: '<b>Wrong</b> CVE' }), {
    approval: { state: 'rejected' },
  })
  t.match((await notices()).at(-1), { recipient: 'ann@example.com', html: '&lt;b&gt;Wrong' })
  t.equal(await status(), 'cancelled')
  t.match(await approve(), { http: 409, error: /already been rejected/ })
  for (const control of ['resume', 'start', 'retry', 'publish']) {
    t.match(await post(`/api/campaigns/1/${control}`), { http: 409 }, control)
  }

  t.match(await post('/api/campaigns/1/correct', { cti_data: reworded(data, 'Right CVE') }), waiting)
  await approve()
  await finished(1)
  t.match((await relay.mailTo('reader1@example.com')).text, /Right CVE/)
  t.match(await approve(9), { http: 404 })
})

t.test('cancelling a campaign ends its request', async (t) => {
  const { post, send, approve } = await firm(t)
  await send()
  t.match(await post('/api/campaigns/1/cancel'), { stats: { campaign: { status: 'cancelled' }, approval: 'refused' } })
  t.match(await approve(), { http: 409, error: /withdrawn/ })
})

t.test('a correction changes nothing for readers until it is approved', async (t) => {
  const { app, data, post, send, approve, open, finished, relay, mailed } = await firm(t)
  await send({ publish: true })
  await approve()
  await finished(1)
  const copy = /\/view\/\w+/.exec((await relay.mailTo('reader1@example.com')).text)[0]
  const shown = () => Promise.all([copy, '/briefings/2026-12-14'].map(async (url) => (await app.inject(url)).body))
  const correction = { cti_data: reworded(data, 'Mended words'), note: 'A wrong title.', notify: true }

  t.match(await post('/api/campaigns/1/correct', correction), waiting)
  await post('/api/campaigns/1/publish')
  t.notMatch((await shown()).join(), /Mended words/)
  t.match(await open(), { kind: 'correction', effect: { recipients: 3, note: 'A wrong title.', preview: /Mended/ } })
  await approve()
  await finished(2)
  t.match((await shown())[0], /Mended words/)
  t.match(await relay.mailTo('reader1@example.com', 2), { subject: /^Correction:/, text: /Mended words/ })
  t.match(await post('/api/campaigns/1/correct', correction), { http: 200, changed: false })
  t.equal(mailed().length, 6)
})

t.test('a send does not displace a correction that waits', async (t) => {
  const world = await firm(t)
  const { data, post, send, approve, open, finished } = world
  await send()
  await approve()
  await finished(1)
  await post('/api/campaigns/1/correct', { cti_data: reworded(data, 'Mended words'), note: 'A wrong title.' })

  const wider = { target_lists: ['general', 'devsecops'] }
  for (const by of [world, await colleague(world, 'cat', 'analyst')]) {
    t.match(await send(wider, by), { http: 409, code: 'conflict', error: /A correction of campaign 1 waits/ })
  }
  const script = await asToken(world, 'script', 'editor')
  t.match(await script('POST', '/api/cti/send-campaign', { cti_data: data, ...wider }), waiting)
  t.match(await open(), { kind: 'correction', state: 'waiting', asked_by: 'ann' })
})

t.test('an approver is told of a draft that was changed after the asking', async (t) => {
  const { api, context, data, post, send, open } = await firm(t)
  await send()
  t.notMatch((await open()).effect.warnings.join(), /changed/)
  context.clock.advance(1000)
  const { id, revision, fields } = (await post('/api/cti/drafts', { upload_id: data.upload_id })).draft
  await api('PUT', `/api/cti/drafts/${id}`, { revision, fields: { ...fields, title: 'A later title' } })
  const { warnings, preview } = (await open()).effect
  t.match(warnings, [/ann changed the draft after this was asked/])
  t.notMatch(preview, 'A later title')
})

t.test('a namesake inherits no request', async (t) => {
  const world = await firm(t)
  const { context, data } = world
  const ask = { cti_data: data, target_lists: ['general'] }
  const first = await asToken(world, 'script', 'analyst')
  await first('POST', '/api/cti/send-campaign', ask)
  await world.send({ subject: 'Another subject' }, await colleague(world, 'cat', 'analyst'))
  t.match(await first('GET', '/api/approvals'), { total_count: 1 })
  await revokeToken(context, 'test', 'script')
  await removeAdmin(context, 'test', 'cat')
  context.clock.advance(1000)
  for (const api of [await asToken(world, 'script', 'analyst'), await asColleague(world, 'cat', 'analyst')]) {
    t.match(await api('GET', '/api/approvals'), { total_count: 0 })
    t.match(await api('GET', '/api/campaigns/1/approval'), { http: 404 })
  }
})

t.test('an analyst can only ask', async (t) => {
  const world = await firm(t, {})
  const { api, data, post, send, approve, status } = world
  const cat = await colleague(world, 'cat', 'analyst')
  const dan = await colleague(world, 'dan', 'analyst')
  await post('/api/cti/drafts', { upload_id: data.upload_id })
  t.match(await api('GET', '/api/admin/status'), { approvals: { is_used: false } })

  t.match(await send(later, cat), waiting)
  t.match(await approve(1, cat), { http: 403 })
  t.match(await approve(1, world), { http: 403, error: /You edited this last/ })
  t.match(await dan.api('GET', '/api/campaigns/1/approval'), { http: 404 })
  t.match(await dan.api('GET', '/api/approvals'), { total_count: 0 })
  t.match(await cat.post('/api/campaigns/1/withdraw'), { approval: { state: 'withdrawn' } })
  t.match(await send(later, cat), waiting)
  await approve()

  t.match(await send({ send_at: '2039-01-01T08:00', publish: true }, cat), { http: 409, error: /nothing to approve/ })
  t.match(await send({ ...later, subject: 'Mine now' }, dan), waiting)
  t.equal(await status(), 'scheduled', "asking does not stop a colleague's campaign")
})

t.test('a post is mailed as the approver saw it', async (t) => {
  const { api, post, approve, open, finished, relay, context } = await firm(t)
  const [{ slug, title }] = builtInPosts
  t.match(await post('/api/blog/send-campaign', { blog_data: { slug }, target_lists: ['general'] }), waiting)
  const { id } = await context.db.selectFrom('posts').select('id').where('slug', '=', slug).executeTakeFirst()
  const { revision, ...fields } = (await api('GET', `/api/admin/posts/${id}`)).post
  const edit = { fields: { ...fields, title: 'Unapproved title' }, revision, publish: true }
  t.match(await api('PUT', `/api/admin/posts/${id}`, edit), { http: 200 })
  t.match((await open()).effect.warnings, [/ann changed the post/])
  await approve()
  await finished(1)
  const { subject, text } = await relay.mailTo('reader1@example.com')
  t.match(subject, title)
  t.notMatch(text, 'Unapproved title')
})

t.test("approving an analyst's draft post publishes and mails just what was read", async (t) => {
  const world = await firm(t, {})
  const { app, post, approve, open, finished, relay, audited } = world
  const cat = await colleague(world, 'cat', 'analyst')
  const fields = { title: 'Gateways', slug: '', excerpt: '', category: '', topics: [], author: '', date: '' }
  const { id } = (await cat.post('/api/admin/posts', { fields: { ...fields, body: 'TLP:AMBER' }, publish: false })).post
  const save = (body, revision) =>
    cat.api('PUT', `/api/admin/posts/${id}`, { fields: { ...fields, body }, revision, publish: false })
  const request = { blog_data: { slug: 'gateways', title: 'Not its title' }, target_lists: ['general'] }
  const ask = () => cat.post('/api/blog/send-campaign', request)
  const page = () => app.inject('/blog/gateways')

  t.match(await ask(), { http: 409, held: ['tlp'] })
  await save('First words.', 1)
  t.match(await post('/api/blog/send-campaign', request), { http: 409, error: /Publish it first/ })
  t.match(await ask(), waiting)
  await save('Second words.', 2)
  t.match(await approve(), { http: 409, error: /draft has changed/ })
  t.match(await ask(), waiting)
  t.match((await open()).effect, { publishes: true, warnings: [/also publishes/], preview: /Second words/ })
  t.equal((await page()).statusCode, 404)

  await approve()
  await finished(1)
  t.match(await page(), { statusCode: 200, body: /Second words/ })
  t.match(await relay.mailTo('reader1@example.com'), { subject: /Gateways/, text: /Second words/ })
  t.ok((await audited()).includes('post.publish'))
})

t.test('no notice quotes a restricted briefing, or names its list', async (t) => {
  const { data, context, bob, send, approve, notices, chat, relay } = await firm(t)
  await createList(context, 'test', { name: 'acme', title: 'Acme Bank', ceiling: 'AMBER' })
  await context.db.insertInto('list_members').values({ subscriber_id: 1, list: 'acme' }).execute()
  const restricted = { cti_data: { ...data, tlp: 'AMBER' }, target_lists: ['acme'], subject: 'Secret breach' }
  t.match(await send(restricted), waiting)
  await bob.post('/api/campaigns/1/reject', { reason: 'The secret breach is unconfirmed' })
  const told = [...(await notices()), ...(await chat())]
  t.equal(told.length, 3)
  t.notMatch(JSON.stringify(told), /secret|acme|bypass/i)

  await send(restricted)
  await t.rejects(removeList(context, 'test', 'acme'), /still needs acme/)
  await approve()
  const mail = await relay.mailTo('reader1@example.com')
  t.match(mail.subject, /^.?TLP:AMBER.*Secret breach/)
  t.notMatch(mail.text, '/view/')
})

t.test('a digest waits too, and has only what was approved', async (t) => {
  const { data, context, post, send, approve, open, finished, relay } = await firm(t)
  await context.db.updateTable('subscribers').set({ cadence: 'weekly' }).where('id', '=', 1).execute()
  const digest = () => post('/api/cti/digest/send-campaign', { date: '2026-12-18', target_lists: ['general'] })
  await send()
  t.match(await digest(), { http: 409, held: undefined }, 'a briefing that waits is in no digest')
  await approve()
  await finished(1)

  t.match(await digest(), { ...waiting, campaign_id: 2 })
  await post('/api/campaigns/1/correct', { cti_data: reworded(data, 'Mended words'), note: 'A wrong title.' })
  t.notMatch((await open(2)).effect.preview, /Mended words/)
  await approve(1)
  t.match((await open(2)).effect, { recipients: 1, preview: /Mended words/ })
  await approve(2)
  t.match((await relay.mailTo('reader1@example.com')).text, /Mended words/)
  await finished(2)
  t.match(await digest(), { http: 200, already_sent: true })
})

t.test('an approval runs the checks again', async (t) => {
  const { context, send, approve, open, status } = await firm(t)
  await send()
  await context.db.updateTable('subscribers').set({ status: 'unsubscribed' }).execute()
  t.match(await approve(), { http: 409, error: /no active subscriber/ })

  await context.db.updateTable('subscribers').set({ status: 'active' }).execute()
  await context.db.updateTable('uploads').set({ data: sql`json_set(data, '$.tlp', 'AMBER')` }).execute()
  t.same((await open()).effect.obstacles, ['Its document has been marked TLP:AMBER since this was asked.'])
  t.match(await approve(), { http: 409 })
  t.equal(await status(), 'draft')
})
