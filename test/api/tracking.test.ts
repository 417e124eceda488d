import t from 'tap'
import { hour } from '../../client/shared/durations.ts'
import { planSend } from '../../server/services/campaigns/plan.ts'
import { reportOnCampaign } from '../../server/services/campaigns/reports.ts'
import { campaignWorld, plainContent } from '../support/campaigns.ts'

const browser = { 'user-agent': 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0 Safari/537.36' }

async function mailWithLinks(t, hrefs, env = {}) {
  const { app, context, relay, queue, deliver } = await campaignWorld(t, { subscribers: 2, env })
  const id = await queue(plainContent(hrefs.map((href) => `<a href="${href}">link</a>`).join('')))
  await deliver(id)
  const { html } = await relay.mailTo('reader1@example.com')
  return {
    context,
    html,
    links: [...html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href),
    visit: (url) => app.inject({ url: new URL(url).pathname, headers: browser }),
    report: () => reportOnCampaign(context, id),
  }
}

t.test('a tracked link leads where its author meant, and nowhere else', async (t) => {
  const hrefs = ['https://example.com/é?a=1&amp;f[0]=x:2#top', 'mailto:ann@example.com', '#section']
  const { links, visit, report } = await mailWithLinks(t, hrefs)
  const [tracked, mailto, section, leave] = links
  t.same([mailto, section], hrefs.slice(1))
  t.equal((await visit(tracked)).headers.location, 'https://example.com/%C3%A9?a=1&f[0]=x:2#top')
  t.notMatch(tracked, leave.split('/').at(-1), "it does not hold the subscriber's token")

  for (const forged of [tracked.replace(/\d+$/, '7'), tracked.replace(/\/c\/\d+/, '/c/2')]) {
    t.equal((await visit(forged)).statusCode, 404)
  }
  t.has((await report()).statistics, { sent: 2, delivered: 2, unique_clicks: 1 })
})

t.test("a post's link to one of its own headings is left alone", async (t) => {
  const href = 'http://localhost:3000/blog/token-theft#section-the-fix'
  t.equal((await mailWithLinks(t, [href])).links[0], href)
})

t.test('a reader whose link was cut off is told so in words', async (t) => {
  const { app } = await campaignWorld(t)
  for (const url of ['/c/1-abc/0', '/view/abc']) {
    const answer = await app.inject({ url, headers: { accept: 'text/html,*/*;q=0.8' } })
    t.match(answer, { statusCode: 404, headers: { 'content-type': /^text\/html/ }, body: />Th[^<]* cut off\.</ })
  }
})

t.test("a scanner's burst is counted apart from a reader's click", async (t) => {
  const hrefs = Array.from({ length: 10 }, (_, index) => `https://example.com/${index}`)
  const { context, links, visit, report } = await mailWithLinks(t, hrefs)
  let now = Date.now()
  context.clock.now = () => now
  for (const [index, href] of hrefs.entries()) {
    now += 190
    t.equal((await visit(links[index])).headers.location, href)
  }
  t.has((await report()).statistics, { unique_clicks: 0 })

  now += hour
  await visit(links[3])
  const { statistics, links: counted } = await report()
  t.has(statistics, { unique_clicks: 1 })
  t.same(counted[0], { url: hrefs[3], clicks: 1, automated: 1 })
  t.same(
    counted.slice(1).map(({ clicks, automated }) => [clicks, automated]),
    Array(9).fill([0, 1]),
  )
})

t.test('a pixel that is fetched five times is one open', async (t) => {
  const { html, visit, report } = await mailWithLinks(t, [])
  const [, pixel] = /<img src="([^"]*)"/.exec(html)
  for (let time = 0; time < 5; time++) t.equal((await visit(pixel)).headers['content-type'], 'image/gif')
  t.has((await report()).statistics, { unique_views: 1, unique_clicks: 0 })
})

t.test('with tracking off, links are untouched and there is no pixel', async (t) => {
  const { html, links } = await mailWithLinks(t, ['https://example.com/a'], { CIPHER_TRACKING: 'false' })
  t.equal(links[0], 'https://example.com/a')
  t.notMatch(html, /<img/)
})

t.test('size is measured after the links are rewritten', async (t) => {
  const links = Array.from({ length: 150 }, (_, index) => `<a href="http://a.example/${index}">${'x'.repeat(530)}</a>`)
  const warnings = async (CIPHER_TRACKING) => {
    const env = { CIPHER_TRACKING, CIPHER_BASE_URL: 'https://newsletter.cipher-security-consulting.example' }
    const { context } = await campaignWorld(t, { env })
    return (await planSend(context, plainContent(links.join('')), { lists: ['general'], allow: [] })).warnings
  }
  t.same(await warnings('false'), [])
  t.match(await warnings('true'), [/Gmail clips.*102 KB/])
})
