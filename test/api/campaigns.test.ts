import t from 'tap'
import { day } from '../../client/shared/durations.ts'
import { listPosts } from '../../server/services/posts/posts.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { gate, refusal } from '../support/relay.ts'
import { readers } from '../support/sending.ts'
import { until } from '../support/until.ts'

async function blogApi(t, options = {}) {
  const world = await campaignApi(t, options)
  const [{ slug }] = await listPosts(world.context)
  const { http, ...blog_data } = await world.api('GET', `/api/pages/blog/${slug}`)
  const body = (more) => ({ blog_data, target_lists: ['general'], ...more })
  return {
    ...world,
    article: blog_data,
    review: (more = {}) => world.post('/api/blog/review-campaign', body(more)),
    send: (more = {}) => world.post('/api/blog/send-campaign', body(more)),
  }
}

t.test('a post is previewed, tested and mailed in full, once', async (t) => {
  const { article, post, api, send, review, finished, relay, audited } = await blogApi(t)
  const preview = await post('/api/blog/preview-email', { blog_data: { ...article, title: '<img src=x>' } })
  t.match(preview, { success: true, subject: '🛡️ <img src=x>', html_content: /&lt;img src=x&gt;/ })
  t.match(await post('/api/blog/send-test', { blog_data: article, test_emails: ['me@example.com'] }), { success: true })

  t.equal((await api('GET', '/api/campaigns/lists')).lists.general, 3)
  t.match(await review(), { action: 'create', recipients: 3, starts: null })
  const answers = await Promise.all([send({ send_immediately: true }), send({ send_immediately: true })])
  t.match(answers, [{ campaign_id: 1 }, { campaign_id: 1 }])
  t.match(await finished(1), { statistics: { recipients: 3, sent: 3, delivered: 3, unique_views: 0 } })
  t.match(await send({ subject: 'Another subject' }), { campaign_id: 1, already_sent: true })
  t.same(relay.recipients(), ['me@example.com', ...readers(3)])

  const { subject, text } = await relay.mailTo('reader1@example.com')
  t.equal(subject, `🛡️ ${article.title}`)
  t.match(text.replace(/\s+/g, ' '), article.content.findLast(({ type }) => type === 'paragraph').content)
  t.match((await api('GET', '/api/campaigns?limit=10')).campaigns, [{ id: 1, status: 'sent', sent_date: String }])
  t.match((await audited()).join(), /campaign\.test.*campaign\.send/)

  t.match(await send({ resend: 1 }), { campaign_id: 2 })
  t.match(await send({ resend: 1 }), { campaign_id: 2 }, 'a resend happens once too')
})

t.test('a send answers at once, and can be paused, resumed and retried', async (t) => {
  const door = gate()
  const { send, post, stats, finished, relay } = await blogApi(t, { env: { CIPHER_SMTP_CONNECTIONS: '1' } })
  relay.on.message = door.wait
  relay.on.recipient = ({ to }) => {
    if (to === 'reader3@example.com') throw refusal(552, '5.2.2 Mailbox full')
  }
  t.match(await send(), { status: 'sending', statistics: { waiting: 3 } })
  await until(() => door.waiting > 0)
  t.match(await post('/api/campaigns/1/pause'), { stats: { campaign: { status: 'paused' } } })
  door.open()
  await until(async () => (await stats(1)).statistics.sent === 1)
  t.match(await send(), { http: 409, campaign_id: 1, error: /paused/ })

  await post('/api/campaigns/1/resume')
  t.match((await finished(1)).undelivered, [{ email: 'reader3@example.com', status: 'failed', reason: /Mailbox full/ }])
  relay.on.recipient = undefined
  t.match(await post('/api/campaigns/1/retry'), { queued: 1 })
  await finished(1)
  t.same(relay.recipients(), readers(3))
  t.match(await post('/api/campaigns/1/cancel'), { http: 409, error: /already been sent/ })
})

t.test('a send is scheduled in the configured zone, and started early or cancelled', async (t) => {
  const { send, review, post, finished, context, relay } = await blogApi(t, {
    env: { CIPHER_TIME_ZONE: 'America/Toronto' },
  })
  const later = { send_immediately: false, send_at: '2037-03-08T08:00' }
  t.match(await review(later), { starts: '2037-03-08 08:00 America/Toronto (2037-03-08T12:00:00Z)' })
  t.match(await send(later), { campaign_id: 1, status: 'scheduled', scheduled_at: '2037-03-08T12:00:00.000Z' })
  t.match(await post('/api/campaigns/1/cancel'), { stats: { campaign: { status: 'cancelled' } } })
  t.match(await review(), { action: 'blocked', campaign: { id: 1, status: 'cancelled' } })

  await send({ resend: 1, send_at: new Date(context.clock.now() + day).toISOString() })
  t.same(relay.received, [])
  await post('/api/campaigns/2/start')
  t.match(await finished(2), { statistics: { sent: 3 } })
})

t.test('a mail that Gmail would clip is warned of', async (t) => {
  const { article, review } = await blogApi(t)
  t.same((await review()).warnings, [])
  const content = Array.from({ length: 300 }, () => ({ type: 'paragraph', content: 'A long paragraph. '.repeat(20) }))
  t.match((await review({ blog_data: { ...article, content } })).warnings, [/Gmail clips/])
})

t.test('bad input is refused by its cause', async (t) => {
  const { article, send, post, api, relay } = await blogApi(t, { env: { CIPHER_TIME_ZONE: 'America/Toronto' } })
  for (const [more, error] of [
    [{ blog_data: undefined }, /Please select a blog post first/],
    [{ blog_data: { ...article, content: [{ type: 'html' }] } }, /blog_data\.content/],
    [{ blog_data: { slug: '../admin' } }, /blog_data\.slug/],
    [{ target_lists: [] }, /at least one mailing list/],
    [{ target_lists: ['everyone'] }, /no list called "everyone"/],
    [{ subject: 'Hi\r\nBcc: a@example.com' }, /one line/],
    [{ allow: ['all'] }, /no check called/],
    [{ send_immediately: false }, /send_at/],
    [{ send_immediately: true, send_at: '2037-01-01T08:00' }, /send_at/],
    [{ send_at: '2020-01-01T08:00' }, /in the past/],
    [{ send_at: '2037-11-01T01:30' }, /happens twice/],
  ]) {
    t.match(await send(more), { http: 400, success: false, error })
  }
  const test = (test_emails) => post('/api/blog/send-test', { blog_data: article, test_emails })
  t.match(await test([]), { http: 400, error: /Please enter test email addresses/ })
  t.match(await test(readers(21)), { http: 400, error: /at most 20/ })
  t.match(await api('GET', '/api/campaigns/7/stats'), { http: 404 })
  t.match(await api('GET', '/api/campaigns?limit=0'), { http: 400, error: /limit/ })

  relay.on.recipient = () => Promise.reject(refusal(550, '5.1.1 No such user'))
  t.match(await test(['gone@example.com']), { success: false, error: /gone@example.com.*No such user/ })
  t.same(relay.received, [])
})

t.test('a test that is asked for again while it waits goes once, and both callers are told so', async (t) => {
  const { post, relay, article, audited } = await blogApi(t, { env: { CIPHER_SMTP_CONNECTIONS: '1' } })
  const test = (address) => post('/api/blog/send-test', { blog_data: article, test_emails: [address] })
  const asked = async () => (await audited()).filter((action) => action === 'campaign.test').length
  const door = gate()
  relay.on.message = door.wait
  const inTheWay = test('other@example.com')
  await until(async () => (await asked()) === 1)
  const twice = [test('me@example.com'), test('me@example.com')]
  await until(async () => (await asked()) === 3)
  door.open()
  t.match(await Promise.all([inTheWay, ...twice]), [{ success: true }, { success: true }, { success: true }])
  t.same(relay.recipients(), ['me@example.com', 'other@example.com'])
})

t.test('lists without a subscriber hold a send', async (t) => {
  const { send } = await blogApi(t, { subscribers: 0 })
  t.match(await send(), { http: 409, held: ['audience'] })
})

t.test('every campaign is found by page, search and status', async (t) => {
  const { api, post } = await campaignApi(t)
  for (let number = 1; number <= 12; number++) {
    const blog_data = { slug: `post-${number}`, title: `Über 100% (${number})`, excerpt: 'Words.' }
    await post('/api/blog/send-campaign', { blog_data, target_lists: ['general'], send_at: '2037-01-05T08:00' })
  }
  await post('/api/campaigns/2/pause')
  await post('/api/campaigns/3/cancel')
  for (const [query, ids, total] of [
    ['', [12, 11, 10, 9, 8, 7, 6, 5, 4, 3], 12],
    ['limit=2', [12, 11], 12],
    ['page=2&search=&status=', [2, 1], 12],
    ['page=3', [], 12],
    ['status=paused,cancelled', [3, 2], 2],
    ['search=über 100%25 (7', [7], 1],
    ['search=%2312', [12], 1],
    ['search=_', [], 0],
  ]) {
    const { campaigns, total_count } = await api('GET', `/api/campaigns?${query}`)
    t.same([campaigns.map(({ id }) => id), total_count], [ids, total], query)
  }
  t.match(await api('GET', '/api/campaigns?status=lost'), { http: 400, error: /status/ })
  t.match(await api('GET', '/api/campaigns?page=0'), { http: 400, error: /page/ })
})
