import { Paragraph } from 'docx'
import t from 'tap'
import { startServer } from '../support/cli.ts'
import { fixture } from '../support/folders.ts'
import { linkIn } from '../support/outbox.ts'
import { startRelay } from '../support/relay.ts'
import { styled, writeBriefing } from '../support/sending.ts'
import { until } from '../support/until.ts'

const relay = await startRelay(t)
const { url, cipher } = await startServer(t, { env: relay.env })
await cipher(['seed', '--subscribers', '1'])

const send = (file, ...args) => cipher(['cti', 'send', file, '--lists', 'general', '--json', ...args])
const statusOf = async (path) => (await fetch(url + path)).status
const textOf = async (path) => (await fetch(url + path)).text()
const becomes = (path, status) => until(async () => (await statusOf(path)) === status)
const search = async (q) =>
  (await (await fetch(`${url}/api/pages/briefings?${new URLSearchParams({ q })}`)).json()).entries

t.test('a briefing is private until it is published, and can be taken back', async (t) => {
  const path = '/briefings/2026-12-14'
  t.same((await send(styled)).json().archive, { state: 'unpublished', url: null })
  t.equal(await statusOf(path), 404)
  t.notMatch(await textOf('/briefings'), path)

  t.has((await send(styled, '--publish')).json(), { already_sent: true, archive: { url: url + path } })
  await until(async () => (await textOf('/briefings')).includes(path))
  for (const file of ['/sitemap.xml', '/briefings/feed.xml']) t.match(await textOf(file), url + path)
  t.notMatch(await textOf(path), /\/c\/\d|\/o\/\d|\/unsubscribe\//)

  t.equal((await cipher(['campaigns', 'unpublish', '1'])).code, 0)
  await becomes(path, 404)
  t.match(await send(styled, '--publish'), { code: 0, stderr: /stays out/ }, 'cron does not put it back')
  t.match((await cipher(['campaigns', 'publish', '1'])).stdout, url + path)
  t.equal(await statusOf(path), 200)
  t.equal(relay.received.length, 1)
})

t.test('every campaign mail has a copy on the web, with direct links and no token', async (t) => {
  await cipher(['blog', 'send', 'from-idea-to-launch-development-process', '--lists', 'general'])
  for (const nth of [1, 2]) {
    const mail = await relay.mailTo('reader1@example.com', nth)
    const link = linkIn(mail, '/view/')
    t.match(link, /\/view\/[\da-f]{32,}$/)
    t.match(mail.html, `href="${link}"`)

    const response = await fetch(link)
    const copy = await response.text()
    t.equal(response.headers.get('x-robots-tag'), 'noindex')
    t.match(copy, mail.subject)
    t.notMatch(copy, linkIn(mail, '/unsubscribe/').split('/').at(-1))
    t.notMatch(copy, /\/c\/\d|\/o\/\d|\/(unsubscribe|subscription-management)\//)
  }
  t.equal(await statusOf(`/view/${'0'.repeat(32)}`), 404)
  t.match(await cipher(['campaigns', 'publish', '2']), { code: 2, stderr: /is a post/ })
})

t.test('a marked document, a dry run and a scheduled briefing are not shown', async (t) => {
  t.equal((await send(fixture('briefings/amber.docx'), '--publish', '--allow', 'tlp,repeat')).code, 3)
  const file = await writeBriefing('Embargoed.', { date: 'December 1, 2026' })
  await send(file, '--publish', '--dry-run')
  const { campaign_id, archive } = (await send(file, '--publish', '--at', '2099-01-01T08:00')).json()
  t.equal(archive.state, 'waiting')
  t.same(await search('embargoed'), [])
  t.equal((await search('')).length, 1)

  t.notMatch((await cipher(['campaigns', 'cancel', String(campaign_id)])).stdout, /archive/)
  t.equal((await send(file, '--publish')).code, 3)
  t.equal(await statusOf('/briefings/2026-12-01'), 404)
})

t.test('a page stays up while its briefing waits to be sent again', async (t) => {
  const { archive } = (await send(styled, '--resend', '1', '--publish', '--at', '2099-01-01T08:00')).json()
  t.equal(archive.state, 'published')
})

t.test('a search finds words and CVE ids, and whatever is typed is only text', async (t) => {
  const more = [
    new Paragraph('A café’s <b>router</b> calls bad[.]example. 攻击者利用漏洞。'),
    new Paragraph('Patch CVE-2026-7001/7002, 7003 and -7004 on 7005 hosts, and CVE-2025-7006.'),
  ]
  const file = await writeBriefing('Zyxtrel gateways fall to CVE-2026-98765.', { more })
  t.match((await send(file, '--publish', '--allow', 'repeat')).json().archive.url, /2026-12-14-2$/)

  for (const query of [
    'cve-2026-98765',
    'ZYXTR',
    'cafe router',
    '"gateways fall"',
    'bad[.]example',
    '利用',
    'zyxtrel*',
    ...['7001', '7002', '7003', '7004', '7001/7002'].map((number) => `CVE-2026-${number}`),
  ]) {
    t.has(await search(query), { length: 1, 0: { slug: '2026-12-14-2' } }, query)
  }
  for (const query of [
    'CVE-2026-9876',
    'CVE-2026-7005',
    'CVE-2026-7006',
    '"fall gateways"',
    'zyxtrel OR nothingness',
    '"',
    '%',
    'words:NEAR(',
    '\0',
  ]) {
    t.same(await search(query), [], query)
  }
  t.same((await search('cve-2026-98765'))[0].excerpt, {
    before: 'Zyxtrel gateways fall to ',
    match: 'CVE-2026-98765',
    after: '.',
  })
  t.equal((await search('CVE-2026-7002'))[0].excerpt.match, 'CVE-2026-7001/7002')
  t.equal((await search('cafe'))[0].excerpt.match, 'café')
  const response = await fetch(`${url}/briefings?q=<b>router</b>`)
  t.equal(response.headers.get('cache-control'), 'no-store')
  t.notMatch((await response.text()) + (await textOf('/briefings/2026-12-14-2')), '<b>router')
  t.equal(await statusOf('/briefings?page=2'), 404)
})
