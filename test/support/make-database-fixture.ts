// npm test -- test/support/make-database-fixture.ts
// Run it for each release, once package.json has the new version. It uses the product as its users do, until every table has a row.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { TOTP } from 'otpauth'
import t from 'tap'
import { raiseAlert } from '../../server/services/alerts.ts'
import { actOnReport } from '../../server/services/bounces/act.ts'
import { pollBounceMailbox } from '../../server/services/bounces/mailbox.ts'
import { readReport } from '../../server/services/bounces/read/read.ts'
import { pollFolder } from '../../server/services/briefings/folder/poll.ts'
import { eraseAddress } from '../../server/services/privacy/erase.ts'
import { ann } from './admin.ts'
import { campaignApi } from './campaign-api.ts'
import { startChat } from './chat.ts'
import { freePort } from './cli.ts'
import { openContactForm } from './contact.ts'
import { query, tablesIn } from './database.ts'
import { fixture, root, temporaryFolder } from './folders.ts'
import { gateway, loadCatalogue } from './kev.ts'
import { hardBounce } from './reports.ts'
import { markedFile } from './restricted.ts'
import { asColleague, asToken } from './roles.ts'
import { until } from './until.ts'
import { wordFile } from './word/file.ts'
import { h1, h2, link, p, picture, run, title } from './word/markup.ts'

type Site = Awaited<ReturnType<typeof campaignApi>>

const stop = new AbortController().signal
const redPixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const lead = { url: 'http://localhost:3000/services/devsecops?utm_source=newsletter', referrer: 'https://example.org/' }

t.test('make the fixture', async (t) => {
  const env = { ...(await startChat(t)).env, CIPHER_BOUNCE_IMAP_URL: `imap://a:b@127.0.0.1:${await freePort()}` }
  const site = await campaignApi(t, { subscribers: 4, env })
  for (const use of [visit, sendBriefing, correctDate, serveClient, askForApproval, lookAfter, secureAccount])
    await use(site)

  const copy = join(temporaryFolder(), 'cipher.db')
  query(site.context.config.databaseFile, `vacuum into '${copy}'`)
  const empty = tablesIn(copy).filter((table) => query(copy, `select 1 from ${table}`).length === 0)
  if (t.same(empty, [], 'every table has a row; if not, add a step that fills it')) save(copy)
})

async function visit({ app, post }) {
  await app.inject('/blog')
  await (await openContactForm(app))({ name: 'Zoë Ångström', country: 'Sweden', service: 'devsecops', visit: lead })
  await post('/api/admin/submissions/1/reply', { subject: 'Re: Your inquiry', message: 'Gladly.' })
  await app.inject({ method: 'POST', url: '/api/analytics/events', payload: { name: 'phone_call_click' } })
  await post('/api/newsletter/subscribe', {
    email: 'new@example.com',
    preferences: { general: true },
    source: 'footer',
    visit: lead,
  })
  await post('/api/privacy/link', { email: 'reader1@example.com' })
}

async function sendBriefing({ app, context, relay, upload, post, finished }) {
  const story = [
    run('Attackers are using a flaw in a file server, CVE-2026-7001. '),
    link('https://example.com/story', run('Advisory')),
  ]
  const body = [
    title('Daily Threat Briefing, December 14, 2026'),
    h1('Headlines'),
    h2('A flaw'),
    p(story),
    p([picture('Chart')]),
  ]
  await loadCatalogue(context, [gateway])
  const { data } = await upload(wordFile(body))
  await post('/api/cti/preview', { cti_data: data })
  const { campaign_id } = await post('/api/cti/send-campaign', {
    cti_data: data,
    target_lists: ['general'],
    send_immediately: true,
    publish: true,
  })
  await finished(campaign_id)

  const mail = await until(() => relay.received.find(({ to }) => to === 'reader2@example.com'))
  await app.inject({
    url: /\/c\/[\w-]+\/\d+/.exec((await mail.parse()).html)[0],
    headers: { 'user-agent': 'Mozilla/5.0' },
  })
  await actOnReport(context, await readReport(hardBounce({ to: mail.to, raw: mail.raw.toString() })))
}

async function correctDate({ upload, post, finished }: Site): Promise<void> {
  const story = 'Attackers are using a flaw in a mail server, CVE-2026-7001, from 203.0.113[.]42.'
  const { data } = await upload(markedFile(null, { story, date: 'December 15, 2026' }))
  await post('/api/campaigns/1/correct', { cti_data: data, note: 'It is a mail server.', notify: true })
  await finished(2)
}

async function serveClient({ upload, post, finished }: Site): Promise<void> {
  await post('/api/admin/lists', { name: 'acme', title: 'Acme Corp', ceiling: 'AMBER' })
  await post('/api/admin/subscribers', { email: 'soc@acme.example', lists: ['acme'], consent: 'In the contract' })
  // A picture that has been in public mail stays public, so this is another.
  const files = { 'word/media/picture.png': Buffer.from(redPixel, 'base64') }
  const body = [title('Actor report'), ...['Profile', 'Victims', 'Outlook'].flatMap((name) => [h1(name), `${name}.`])]
  const { data } = await upload(wordFile([...body, p(picture('Their network'))], { header: ['TLP:AMBER'], files }))
  const send = { cti_data: data, target_lists: ['acme'], send_immediately: true, remember_layout: true }
  await finished((await post('/api/cti/send-campaign', send)).campaign_id)
}

async function askForApproval(site: Site): Promise<void> {
  const { data } = await site.upload(markedFile(null, { story: 'A story that waits.', date: 'December 16, 2026' }))
  const analyst = await asColleague(site, 'analyst', 'analyst')
  await analyst('POST', '/api/cti/drafts/alert')
  const script = await asToken(site, 'script', 'editor')
  await script('POST', '/api/cti/send-campaign', { cti_data: data, target_lists: ['general'], for_approval: true })
}

async function lookAfter({ context, post }) {
  await post('/api/admin/posts/8/unpublish')
  await eraseAddress(context, 'reader3@example.com', 'ann')
  await raiseAlert(context, 'example', 'Something needs an admin.')
  // Each of these fails, and leaves a record of that.
  await pollBounceMailbox(context, stop).catch(() => undefined)
  await pollFolder(context, {
    folder: '/srv/missing',
    lists: ['general'],
    expectToday: true,
    isUnattended: true,
  }).catch(() => undefined)
}

async function secureAccount({ app, post }) {
  const { secret } = await post('/api/admin/account/totp/offer', { current_password: ann.password })
  await post('/api/admin/account/totp/enable', { code: new TOTP({ secret }).generate() })
  await (await openContactForm(app))({ username: 'nobody', password: 'not the password' }, { url: '/api/admin/login' })
}

function save(database) {
  // The fixture should say nothing about the machine that made it.
  query(database, "update sender_lease set host = '', pid = 0")
  query(database, 'vacuum')

  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  writeFileSync(fixture(`databases/${version}.db.gz`), gzipSync(readFileSync(database), { level: 9 }))
}
