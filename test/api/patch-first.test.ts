import t from 'tap'
import { hour } from '../../client/shared/durations.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { backup, flaw, gateway, loadCatalogue } from '../support/kev.ts'
import { writeBriefing } from '../support/sending.ts'

const file = await writeBriefing('Patch CVE-2026-7001, CVE\u20112026\u20117002 and CVE-2026-9999 ]]> now.')

async function desk(t, path = file) {
  const world = await campaignApi(t, { subscribers: 1 })
  const { data } = await world.upload(path)
  const call = (route, changes, more) =>
    world.post(`/api/cti/${route}`, { cti_data: { ...data, ...changes }, target_lists: ['general'], ...more })
  return {
    ...world,
    preview: async (changes = {}) => (await call('preview', changes)).html_content,
    send: (changes = {}, more = {}) => call('send-campaign', changes, { publish: true, ...more }),
    page: async (url) => (await world.app.inject(url)).body,
  }
}

t.test('the box that was previewed is the one in the mail, the page and the feed', async (t) => {
  const { context, preview, send, finished, relay, page } = await desk(t)
  t.notMatch(await preview(), 'Patch first')
  await loadCatalogue(context, [gateway, backup])
  const box = /Patch first.*Backup &lt;b&gt;Pro.*Used by ransomware.*Examplia Gateway.*CISA.*December 10, 2026/s
  t.match(await preview(), box)

  await loadCatalogue(context, [flaw('CVE-2026-9999', 'Newcomer')], '2026-12-15')
  await finished((await send()).campaign_id)
  const { html } = await relay.received[0].parse()
  for (const shown of [html, await page('/briefings/2026-12-14'), await page('/briefings/feed.xml'), await preview()]) {
    t.match(shown, box)
    t.notMatch(shown, /Newcomer|not exploited/i)
  }
  t.match(await send(), { already_sent: true, warnings: { length: 0 } })
})

t.test('the editor can turn it off, and it stays off', async (t) => {
  const { context, preview, send, post, api, finished, relay, page } = await desk(t)
  await loadCatalogue(context, [gateway])
  const { draft } = await api('GET', '/api/cti/drafts/1')
  const saving = { fields: { ...draft.fields, patch_first: false }, revision: 1 }
  const saved = (await api('PUT', '/api/cti/drafts/1', saving)).draft
  t.match(saved.patch_first, { is_off: true, flaws: { length: 1 } })
  t.notMatch(saved.preview.html_content, 'Patch first')

  await send({}, { send_at: '2040-01-01T08:00' })
  t.match(await send({ patch_first: false }), { updated: true })
  t.match(await send(), { updated: false })
  t.match(await preview({ patch_first: true }), 'Patch first')
  await post('/api/campaigns/1/start')
  await finished(1)
  t.notMatch((await relay.received[0].parse()).html, 'Patch first')
  t.match(await page('/briefings/2026-12-14'), 'CVE-2026-7001')
  t.notMatch(await page('/briefings/2026-12-14'), 'Patch first')
})

t.test('a long list stays short, and loses no flaw', async (t) => {
  const flaws = Array.from({ length: 10 }, (_, at) => flaw(`CVE-2026-${7100 + at}`, `Model ${at}`))
  const { context, preview } = await desk(t, await writeBriefing(flaws.map(({ cveID }) => cveID).join('; ')))
  await loadCatalogue(context, flaws)
  t.match(await preview(), /Model 4.*Also listed: .*CVE-2026-7105<\/b> \(Examplia Model 5\), .*Model 9\)\./s)
})

t.test('the feed has the full text, and the time at which the page went up', async (t) => {
  const { context, send, finished, post, page } = await desk(t)
  const before = context.clock.now() - 1000
  await finished((await send()).campaign_id)
  const after = context.clock.now()
  context.clock.advance(5 * hour)
  await post('/api/campaigns/1/unpublish')
  await post('/api/campaigns/1/publish')

  const feed = await page('/briefings/feed.xml')
  t.match(feed, /<content:encoded><!\[CDATA\[.*<h3[^>]*>A story<\/h3>.*\]\]&gt; now\.<\/p>/s)
  const published = Date.parse(/<pubDate>(.*?)</.exec(feed)[1])
  t.ok(published >= before && published <= after)
})
