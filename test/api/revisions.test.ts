import t from 'tap'
import { reviewQueue } from '../../server/services/delivery/advance-campaigns.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { fixture } from '../support/folders.ts'
import { gate } from '../support/relay.ts'
import { readers, styled } from '../support/sending.ts'
import { until } from '../support/until.ts'

const later = { send_at: '2040-01-01T08:00' }
const lead = 'authentication bypass'
const withoutLead = (data) => ({ ...data, headlines: data.headlines.slice(1) })
const reworded = (data, title) => ({ ...data, headlines: data.headlines.with(0, { ...data.headlines[0], title }) })
const alert = (title, text = 'Patch the gateway now.') => ({
  kind: 'alert',
  title,
  sections: [
    {
      kind: 'text',
      title: null,
      groups: [{ title: null, date: null, blocks: [{ type: 'paragraph', spans: [{ text }] }] }],
    },
  ],
})

async function desk(t, options = {}) {
  const world = await campaignApi(t, options)
  const body = (cti_data, more) => ({ cti_data, target_lists: ['general'], ...more })
  const page = async (url) => (await world.app.inject(url)).body
  return {
    ...world,
    data: (await world.upload(styled)).data,
    review: (data, more = {}) => world.post('/api/cti/review-campaign', body(data, more)),
    send: (data, more = {}) => world.post('/api/cti/send-campaign', body(data, more)),
    correct: (id, cti_data, more = {}) => world.post(`/api/campaigns/${id}/correct`, { cti_data, ...more }),
    page,
    webCopyOf: ({ text }) => page(/\/view\/\w+/.exec(text)[0]),
  }
}

t.test('a scheduled briefing goes out as it was last confirmed', async (t) => {
  const { data, review, send, post, finished, relay, page } = await desk(t)
  await send(data, { ...later, publish: true })
  const edited = { ...withoutLead(data), date: '2026-12-15' }
  t.match(await review(edited), { action: 'update', is_edited: true, had_earlier: 0, page: 'waiting', starts: /2040/ })
  t.match(await send(edited), { campaign_id: 1, updated: true, status: 'scheduled' })
  t.match(await send(edited), { updated: false })
  t.match(await send({ ...edited, other_news: { Sport: ['The NBA finals: LeBron James scored.'] } }), {
    held: ['sports'],
  })

  await post('/api/campaigns/1/start')
  t.match(await finished(1), {
    campaign: { name: /December 15/, briefing_kind: 'daily' },
    archive: { url: /2026-12-15$/ },
  })
  const { subject, html } = await relay.mailTo('reader1@example.com')
  t.equal(subject, 'Cipher Threat Briefing: December 15, 2026')
  t.notMatch(html + (await page('/briefings/2026-12-15')), lead)
  t.same(relay.recipients(), readers(3))
})

t.test('an editor may go back to the first text, or change only the subject', async (t) => {
  const { data, send, post, relay } = await desk(t)
  await send(data, later)
  await send(withoutLead(data))
  await send(data)
  t.match(await send(data, { subject: 'Read this' }), { updated: true })
  await post('/api/campaigns/1/start')
  t.match(await relay.mailTo('reader1@example.com'), { subject: 'Read this', html: lead })
})

t.test('a further list gets the edit, and the review counts who had the earlier one', async (t) => {
  const { data, review, send, finished, relay } = await desk(t)
  await send(data, { target_lists: ['devsecops'] })
  await finished(1)
  const [first] = relay.recipients()
  t.match(await send(withoutLead(data), { target_lists: ['devsecops'] }), {
    already_sent: true,
    warnings: [/earlier text/],
  })
  t.match(await review(withoutLead(data)), {
    ...{ action: 'add_lists', recipients: 2, had_earlier: 1, page: 'none' },
    lists: ['general', 'devsecops'],
  })
  await send(withoutLead(data))
  await finished(1)
  t.same(relay.recipients(), readers(3))
  for (const reader of readers(3)) t.equal((await relay.mailTo(reader)).html.includes(lead), reader === first, reader)
})

t.test('a correction in mid-send gives each reader the new text once', async (t) => {
  const door = gate()
  const world = await desk(t, { env: { CIPHER_SMTP_CONNECTIONS: '1' }, on: { message: door.wait } })
  const { data, send, correct, post, finished, relay, webCopyOf, app } = world
  await send(data)
  await until(() => door.waiting === 1)
  await post('/api/campaigns/1/pause')
  const fixed = { ...reworded(data, 'Mended'), hyperlinks: { Mended: 'https://example.com/mended' } }
  t.match(await correct(1, fixed), { http: 400, field: 'note', error: /reached 1 reader/ })
  t.match(await correct(1, fixed, { note: 'The <b>title</b> was wrong.', notify: true }), {
    ...{ changed: true, reached: 1, notified: 1, notice_campaign_id: 2 },
  })
  door.open()
  await finished(2)
  await post('/api/campaigns/1/resume')
  await finished(1)

  t.same(relay.recipients(), ['reader1@example.com', ...readers(3)])
  const [wrong, notice, right] = [
    await relay.mailTo('reader1@example.com'),
    await relay.mailTo('reader1@example.com', 2),
    await relay.mailTo('reader2@example.com'),
  ]
  t.equal(notice.subject, 'Correction: Cipher Threat Briefing: December 14, 2026')
  t.match(notice.text, /The <b>title<\/b> was wrong\..*Mended/is)
  t.ok(notice.headers.some(({ key }) => key === 'list-unsubscribe'))
  t.match(right.html, 'Mended')
  t.notMatch(right.html, 'was wrong')
  for (const mail of [wrong, notice, right])
    t.match(await webCopyOf(mail), /Correction, \w+ \d+, \d{4}.*&lt;b&gt;title.*Mended/s)

  const follow = async (html, words) => {
    const [, link] = new RegExp(`href="([^"]+)"[^>]*>${words}`).exec(html)
    return (await app.inject(new URL(link).pathname)).headers.location
  }
  const [[words, address]] = Object.entries(data.hyperlinks)
  t.equal(await follow(wrong.html, words), address, 'a link in the first mail leads where it did')
  t.equal(await follow(right.html, 'Mended'), 'https://example.com/mended')
})

t.test('a sent briefing is reopened and corrected, and the first text does not come back', async (t) => {
  const { data, send, review, correct, api, finished, relay, app, page, context } = await desk(t)
  await send(data, { publish: true })
  await finished(1)
  const opened = await api('GET', '/api/campaigns/1/briefing')
  t.same(await api('GET', '/api/campaigns/1/briefing'), opened)
  t.match(await correct(1, opened.data), { changed: false })

  await context.db.updateTable('subscribers').set({ status: 'unsubscribed' }).where('id', '=', 3).execute()
  const fixed = { ...reworded(opened.data, 'Mended'), date: '2026-12-15' }
  t.match(await correct(1, fixed, { note: 'First note.' }), { changed: true, reached: 3, notice_campaign_id: null })
  t.match(await app.inject('/briefings/2026-12-14?a=1'), {
    statusCode: 301,
    headers: { location: '/briefings/2026-12-15?a=1' },
  })
  await until(async () => /First note\..*Mended/s.test(await page('/briefings/2026-12-15')))
  t.match(await api('GET', '/api/pages/briefings'), { total: 1 })
  t.match(await api('GET', '/api/pages/briefings?q=mended'), { total: 1 })
  t.match(await page('/briefings/feed.xml'), /2026-12-15.*Mended/s)

  t.match(await correct(1, fixed, { notify: true }), { changed: false, notified: 2 }, 'they can be told later')
  await finished(2)
  t.match(await correct(1, fixed, { notify: true }), { changed: false, notified: 0, notice_campaign_id: 2 })
  t.equal(relay.received.length, 5)

  t.match(await review(data), { action: 'nothing', is_edited: false, warnings: [/has since been corrected/] })
  t.match(await send(data, { resend: 1 }), { http: 409, error: /has since been corrected/ })
  t.match((await api('GET', '/api/campaigns/1/briefing')).data, {
    date: '2026-12-15',
    headlines: [{ title: 'Mended' }],
  })

  t.match(await correct(1, reworded(fixed, 'Mended again'), { note: 'Second note.', notify: true }), { notified: 2 })
  t.match((await relay.mailTo('reader1@example.com', 3)).text, /Second note\..*First note\..*Mended again/is)
})

t.test('a correction passes the checks, and is refused where it makes no sense', async (t) => {
  const { data, upload, send, correct, post, api, finished } = await desk(t)
  await send(data)
  await finished(1)
  const [{ slug }] = (await api('GET', '/api/pages/blog')).posts
  await post('/api/blog/send-campaign', { blog_data: { slug }, target_lists: ['general'], ...later })
  await send(alert('Gateway'), later)
  const fixed = reworded(data, 'Mended')
  const amber = (await upload(fixture('briefings/amber.docx'))).data

  for (const [id, given, more, answer] of [
    [9, fixed, {}, { http: 404, error: /no campaign 9/ }],
    [2, fixed, {}, { http: 400, error: /is a post/ }],
    [1, amber, { allow: ['tlp'] }, { http: 409, held: ['tlp'] }],
    [1, fixed, { note: 'TLP:RED\nOur source says so.' }, { http: 409, held: ['tlp'] }],
    [1, fixed, { note: ' ' }, { http: 400, field: 'note' }],
    [1, fixed, { note: 'x'.repeat(1001) }, { http: 400, error: /limit/ }],
    [1, alert('Gateway'), {}, { http: 409, error: /is campaign 3/ }],
  ]) {
    t.match(await correct(id, given, { note: 'Why.', ...more }), answer)
  }
  t.match(await api('GET', '/api/campaigns/2/briefing'), { http: 400 })
  t.match(await correct(1, data), { changed: false }, 'none of that was stored')
})

t.test('an alert is no repeat of the daily, only of an alert with its title', async (t) => {
  const { data, send, review, relay, finished, page } = await desk(t)
  await send(data)
  await finished(1)
  const first = { ...alert('Gateway under attack'), date: data.date }
  t.match(await send(first, { publish: true }), { campaign_id: 2 })
  await finished(2)
  t.match(await relay.mailTo('reader1@example.com', 2), { subject: 'Gateway under attack', text: /security alert/i })
  t.match(await page('/briefings/feed.xml'), /Alert: Gateway under attack.*Patch the gateway now/s)

  t.match(await send(first), { campaign_id: 2, already_sent: true })
  t.match(await review(alert('GATEWAY under attack', 'More.')), { holds: [{ check: 'repeat', may_correct: 2 }] })
  t.match(await review({ ...first, title: 'Router under attack' }), { action: 'create', holds: { length: 0 } })
  t.match(await review(alert('Quoted', data.headlines[0].content)), { action: 'create' })
  t.match(await send(alert(' ')), { http: 400, error: /needs a title/ })
})

t.test('a waiting post follows its edits, and never goes out with a dead link', async (t) => {
  const { post, api, stats, relay } = await desk(t)
  const [one, other] = (await api('GET', '/api/pages/blog')).posts
  const send = (blog_data, more = {}) =>
    post('/api/blog/send-campaign', { blog_data, target_lists: ['general'], ...more })
  await send({ slug: one.slug }, later)
  t.match(await send({ slug: one.slug }), { updated: false, status: 'scheduled' })
  await post('/api/campaigns/1/pause')
  t.match(await send({ slug: one.slug, title: 'Retitled' }), { campaign_id: 1, updated: true, status: 'paused' })
  await post('/api/campaigns/1/start')
  t.match(await relay.mailTo('reader1@example.com'), { subject: /Retitled/, html: /Retitled<\/h1>/ })

  await send({ slug: other.slug }, later)
  await post(`/api/admin/posts/${other.id}/unpublish`)
  t.match((await stats(2)).campaign, { status: 'paused', reason: /unpublished/ })
  for (const control of ['resume', 'start'])
    t.match(await post(`/api/campaigns/2/${control}`), { http: 409, error: /draft/ })
  await api('DELETE', `/api/admin/posts/${other.id}`)
  t.equal((await stats(2)).campaign.status, 'cancelled')

  const offSite = await post('/api/blog/preview-email', { blog_data: { slug: 'elsewhere', excerpt: 'Words.' } })
  t.notMatch(offSite.html_content, '/blog/elsewhere')
})

t.test('a campaign that was left waiting for an unpublished post is paused', async (t) => {
  const { post, api, stats, relay, context } = await desk(t)
  const [{ id, slug }] = (await api('GET', '/api/pages/blog')).posts
  await post('/api/blog/send-campaign', { blog_data: { slug }, target_lists: ['general'], ...later })
  await context.db.updateTable('posts').set({ is_published: 0 }).where('id', '=', Number(id)).execute()
  await context.db.updateTable('campaigns').set({ due_at: context.clock.now() }).execute()
  await reviewQueue(context)
  t.match((await stats(1)).campaign, { status: 'paused', reason: /unpublished/ })
  t.same(relay.received, [])
})
