import { parse } from 'csv-parse/sync'
import { HeadingLevel, Paragraph } from 'docx'
import t from 'tap'
import { dayIn, longDate } from '../../client/shared/dates.ts'
import { day } from '../../client/shared/durations.ts'
import { addIndicatorsToOlderPages } from '../../server/services/briefings/downloads/older-pages.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { asColleague } from '../support/roles.ts'
import { writeBriefing } from '../support/sending.ts'

const hash = 'ab12'.repeat(16)
const lines = ['Scanner: 203.0.113[.]24', 'Lure: https://live.example/pay?id=1', `SHA-256: ${hash.toUpperCase()}`]
const values = ['CVE-2026-7001', '203.0.113.24', 'https://live.example/pay?id=1', hash]
const real = /203\.0\.113\.24|live\.example/

async function desk(t, options = {}) {
  const world = await campaignApi(t, { subscribers: 1, ...options })
  const { app, context } = world
  const today = dayIn(context.config.timeZone, context.clock.now())
  async function dataOf(listed = lines, story = 'CVE-2026-7001 is exploited.') {
    const more = [{ text: 'Indicators', heading: HeadingLevel.HEADING_1 }, ...listed].map((line) => new Paragraph(line))
    return (await world.upload(await writeBriefing(story, { date: longDate(today), more }))).data
  }
  /** As a reader gets it once the page cache has looked again. */
  function fetch(url, headers = {}) {
    context.clock.advance(1000)
    return app.inject({ url, headers })
  }
  async function send(cti_data, more = {}) {
    const body = { cti_data, target_lists: ['general'], publish: true, ...more }
    const sent = await world.post('/api/cti/send-campaign', body)
    if (!more.send_at) await world.finished(sent.campaign_id)
    return sent
  }
  const page = `/briefings/${today}`
  return {
    ...world,
    today,
    page,
    dataOf,
    fetch,
    send,
    listed: async (url) => valuesIn((await fetch(url)).body),
    objects: async () => (await fetch(`${page}/stix.json`)).json().objects,
    correct: (cti_data, more = {}) => world.post('/api/campaigns/1/correct', { cti_data, note: 'Mended.', ...more }),
  }
}

const valuesIn = (csv) => parse(csv, { columns: true }).map(({ value }) => value)
const named = (objects, value) => objects.filter(({ name }) => name === value)

t.test('real values are only in the files, which the mail links to', async (t) => {
  const { dataOf, send, fetch, listed, objects, relay, page, today, post, context } = await desk(t)
  const data = await dataOf(lines, 'CVE-2026-7001 is exploited through https://live.example/pay?id=1.')
  t.match(data.warnings.join(), /1 indicator was left live.*hxxps:\/\/live\[\.\]example/)
  const preview = async (publish) => (await post('/api/cti/preview', { cti_data: data, publish })).html_content
  t.match(await preview(true), 'STIX 2.1')
  t.notMatch(await preview(false), 'STIX 2.1')

  await send(data)
  const { html, text } = await relay.received[0].parse()
  const webCopy = (await fetch(/\/view\/[\w-]+/.exec(text)[0])).body
  for (const shown of [html, text, webCopy, (await fetch(page)).body, (await fetch('/briefings/feed.xml')).body]) {
    t.notMatch(shown, real)
    t.match(shown, 'hxxps://live[.]example/pay')
  }
  for (const file of ['indicators.csv', 'stix.json']) t.match(text, `${context.config.baseUrl}${page}/${file}\n`)

  t.strictSame((await listed(`${page}/indicators.csv`)).sort(), [...values].sort())
  const rolling = await fetch('/briefings/indicators.csv')
  t.match(rolling.body, `\r\nipv4,203.0.113.24,${today},Scanner: 203.0.113[.]24,TLP:CLEAR,`)
  t.match(rolling.body, /^type,value,date,context,/)
  for (const url of ['/briefings/indicators.csv', `${page}/stix.json`]) {
    t.equal((await fetch(url, { 'if-none-match': (await fetch(url)).headers.etag })).statusCode, 304)
  }
  const before = await objects()
  t.match(named(before, hash), [{ pattern: `[file:hashes.'SHA-256' = '${hash}']` }])

  context.clock.advance(29 * day)
  t.equal((await listed('/briefings/indicators.csv')).length, 4)
  context.clock.advance(day)
  t.strictSame(await listed('/briefings/indicators.csv'), [])
  t.strictSame(await objects(), before)
})

t.test('a test mail has the box of downloads if the real one will', async (t) => {
  const { dataOf, post, relay } = await desk(t)
  const cti_data = await dataOf()
  for (const publish of [true, false]) {
    await post('/api/cti/send-test', { cti_data, publish, test_emails: ['ann@example.com'] })
    t.equal((await relay.received.at(-1).parse()).html.includes('For your tools'), publish)
  }
})

t.test('a correction revokes an indicator, which can return only under a new id', async (t) => {
  const { dataOf, send, correct, listed, objects, page, relay, finished, fetch } = await desk(t)
  await send(await dataOf())
  const before = await objects()
  const [first] = named(before, '203.0.113.24')

  const { notice_campaign_id } = await correct(await dataOf(['Scanner: 203.0.113[.]42', ...lines.slice(1)]), {
    note: '203.0.113.24 was a slip.',
    notify: true,
  })
  for (const url of [`${page}/indicators.csv`, '/briefings/indicators.csv']) {
    t.strictSame(await listed(url), values.with(1, '203.0.113.42'))
  }
  const after = await objects()
  const [revoked] = named(after, '203.0.113.24')
  t.match(revoked, { id: first.id, created: first.created, revoked: true })
  t.ok(revoked.modified > first.modified)
  t.strictSame(named(after, hash), named(before, hash))
  t.notOk(after.find(({ type }) => type === 'report').object_refs.includes(first.id))
  await finished(notice_campaign_id)
  const { text } = await relay.received[1].parse()
  t.match(text, `${page}/stix.json`)
  for (const shown of [text, (await fetch(page)).body]) t.match(shown, '203[.]0[.]113[.]24 was a slip.')

  await correct(await dataOf(lines, 'CVE-2026-7001 is exploited after all.'))
  const [returned, old] = named(await objects(), '203.0.113.24')
  t.strictSame(old, revoked)
  t.ok(returned.id !== first.id && !returned.revoked)
})

t.test('an unticked indicator stays out, through a correction too', async (t) => {
  const { dataOf, send, correct, listed, objects, page, api, call, fetch } = await desk(t)
  const data = await dataOf([...lines, 'Our proxy: 10.0.0.5'])
  const { draft } = await api('GET', '/api/cti/drafts/1')
  t.match(draft.indicators, { found: { length: 4 }, left_out: [{ value: '10[.]0[.]0[.]5', reason: /private/ }] })
  const unticked = [draft.indicators.found[2].value]
  await api('PUT', '/api/cti/drafts/1', { fields: { ...draft.fields, unticked }, revision: 1 })
  const rest = values.toSpliced(2, 1)
  t.strictSame(valuesIn((await call('GET', '/api/cti/drafts/1/indicators.csv')).body), rest)

  await send({ ...data, unticked })
  t.notMatch((await fetch(page)).body, real)
  t.match(await send(data), { already_sent: true })
  await correct(await dataOf(lines, 'CVE-2026-7001 is widely exploited.'))
  t.strictSame(await listed(`${page}/indicators.csv`), rest)
  t.strictSame(named(await objects(), values[2]), [])

  const current = (await api('GET', '/api/campaigns/1/briefing')).data
  t.match(await correct({ ...current, unticked: [...unticked, '203.0.113.24'] }), { changed: true })
  t.match(named(await objects(), '203.0.113.24'), [{ revoked: true }])
})

t.test('only what is published is served without a login', async (t) => {
  const { dataOf, send, correct, listed, objects, page, post, call, fetch, relay } = await desk(t)
  const assertHidden = async () => {
    for (const file of ['indicators.csv', 'stix.json']) t.equal((await fetch(`${page}/${file}`)).statusCode, 404)
    t.strictSame(await listed('/briefings/indicators.csv'), [])
  }
  await send(await dataOf([...lines, 'Second stage: second[.]example']), { publish: false })
  const { text } = await relay.received[0].parse()
  const webCopy = async () => (await fetch(/\/view\/[\w-]+/.exec(text)[0])).body
  t.notMatch(text, 'stix.json')
  await assertHidden()
  t.equal((await fetch('/api/campaigns/1/stix.json')).statusCode, 401)

  await post('/api/campaigns/1/publish')
  t.match(await webCopy(), 'stix.json')
  await post('/api/campaigns/1/unpublish')
  t.notMatch(await webCopy(), 'stix.json')
  await assertHidden()
  t.strictSame(valuesIn((await call('GET', '/api/campaigns/1/indicators.csv')).body), [...values, 'second.example'])

  await correct(await dataOf([...lines, 'While it was down: unseen[.]example']))
  await correct(await dataOf())
  await post('/api/campaigns/1/publish')
  t.match(named(await objects(), 'second.example'), [{ revoked: true }])
  t.strictSame(named(await objects(), 'unseen.example'), [])
})

t.test('an edit before a scheduled briefing goes out leaves no trace', async (t) => {
  const { dataOf, send, correct, objects, page, post, fetch, finished, relay } = await desk(t)
  await send(await dataOf([...lines, 'A slip: slip[.]example']), { send_at: '2040-01-01T08:00' })
  t.equal((await fetch(`${page}/stix.json`)).statusCode, 404)
  t.match(await correct(await dataOf()), { changed: true })
  t.match(await post('/api/campaigns/1/start'), { http: 200 })
  await finished(1)
  t.notMatch(JSON.stringify(await objects()), 'slip')
  t.match((await relay.received[0].parse()).text, `${page}/stix.json`)
})

t.test('a send that waited for approval has its links and its ticks', async (t) => {
  const world = await desk(t, { env: { CIPHER_REQUIRE_APPROVAL: 'true' } })
  const { dataOf, post, finished, relay, listed, page } = world
  const cti_data = { ...(await dataOf()), unticked: [hash] }
  await post('/api/cti/send-campaign', { cti_data, target_lists: ['general'], publish: true })
  await (await asColleague(world, 'bob', 'editor'))('POST', '/api/campaigns/1/approve')
  await finished(1)
  const mails = await Promise.all(relay.received.map((mail) => mail.parse()))
  const { text } = mails.find(({ text }) => text.includes('A story'))
  t.match(text, `${page}/stix.json`)
  t.notMatch(text, real)
  t.strictSame(await listed(`${page}/indicators.csv`), values.slice(0, 3))
})

t.test("an editor's download of a restricted briefing carries its marking", async (t) => {
  const { dataOf, call } = await desk(t)
  await dataOf(lines, 'TLP:AMBER')
  const response = await call('GET', '/api/cti/drafts/1/stix.json')
  t.match(response.headers['content-disposition'], 'TLP-AMBER')
  const amber = 'marking-definition--f88d31f6-486f-44da-b317-01333bde0b82'
  t.match(named(response.json().objects, hash), [{ object_marking_refs: [amber] }])
})

t.test('a page from before indicators gets them', async (t) => {
  const { dataOf, send, context, listed, objects, fetch, page } = await desk(t)
  await send(await dataOf())
  const before = await objects()
  await context.db.updateTable('archive').set({ indicators: null }).execute()
  await context.db
    .updateTable('briefing_revisions')
    .set((eb) => ({ data: eb.fn('json_remove', ['data', eb.val('$.indicators')]) }))
    .execute()
  t.strictSame(await listed('/briefings/indicators.csv'), values)
  t.notMatch((await fetch(page)).body, 'Indicators for your tools')
  await addIndicatorsToOlderPages(context, new AbortController().signal)
  t.match((await fetch(page)).body, 'Indicators for your tools')
  t.strictSame(await objects(), before)
})
