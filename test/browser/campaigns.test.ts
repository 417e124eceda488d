import { readFileSync, utimesSync } from 'node:fs'
import { dirname } from 'node:path'
import t from 'tap'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { listPosts } from '../../server/services/posts/posts.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, settle } from '../support/browser.ts'
import { fixture } from '../support/folders.ts'
import { gate, refusal, startRelay } from '../support/relay.ts'
import { readers, styled, writeBriefing } from '../support/sending.ts'
import { until } from '../support/until.ts'
import { templateReport } from '../support/word/template-report.ts'

const browser = await launchBrowser(t)
const relay = await startRelay(t)
const env = { ...relay.env, CIPHER_SMTP_CONNECTIONS: '1', CIPHER_TIME_ZONE: 'America/Toronto' }
const office = await startOffice(t, { env })
await seedDemoRows(office.context, { subscribers: 3, submissions: 0 })
const posts = await listPosts(office.context)
const phone = { viewport: { width: 375, height: 740 } }

t.beforeEach(() => {
  relay.received.length = 0
  relay.on = {}
})

async function open(t, path, options = {}) {
  const page = await openOffice(t, browser, office, path, { allow: [failedRequest], ...options })
  return {
    page,
    press: (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' }).click(),
    see: (text, within = page) => within.getByText(text).first().waitFor(),
    question: page.getByRole('alertdialog'),
    stats: page.getByRole('region', { name: 'Campaign Statistics' }),
    choose: (file) => page.locator('input[type=file]').setInputFiles(file),
    async audit(what) {
      t.same(await accessibilityFaults(page), [], `${what} is accessible`)
      t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${what} fits`)
    },
  }
}

t.test('a post is previewed, tested, sent and followed', async (t) => {
  const { page, press, see, question, stats, audit } = await open(t, '/admin/campaigns')
  await see('No campaigns yet')
  await press('Preview')
  await see('Please select a blog post first')
  await page.getByLabel('Blog post').selectOption(posts[0].slug)

  await press('Preview')
  const preview = page.getByRole('dialog', { name: 'Email Preview' })
  const frame = preview.getByTitle('Email preview')
  const background = () =>
    frame
      .contentFrame()
      .locator('body')
      .evaluate((body) => getComputedStyle(body).backgroundColor)
  await see(`🛡️ ${posts[0].title}`, preview)
  await see(posts[0].title, frame.contentFrame().getByRole('heading'))
  t.notMatch(await frame.getAttribute('sandbox'), /allow-(scripts|same-origin|forms)/)
  t.match(await frame.boundingBox(), { width: 800, height: 800 })
  const light = await background()
  await press('Dark')
  await press('Mobile')
  await see(posts[0].title, frame.contentFrame().getByRole('heading'))
  t.not(await background(), light)
  t.match(await frame.boundingBox(), { width: 375, height: 600 })
  await press('Send Test', preview)
  await see('Please enter test email addresses', preview)
  await preview.getByLabel('Test email addresses').fill(' me@example.com, ,you@example.com,')
  await preview.getByRole('button', { name: 'Send Test' }).dblclick()
  await see('Test email sent to 2 recipients', preview)
  await audit('the preview')
  await press('Close')

  const general = page.getByLabel('General 3 subscribed')
  await general.uncheck()
  await press('Send Campaign')
  await see('Please select at least one mailing list')
  await general.check()
  await page.getByLabel('Custom subject').fill('<b>Read this</b>')

  const door = gate()
  relay.on.message = door.wait
  relay.on.recipient = ({ to }) => {
    if (to === 'reader3@example.com') throw refusal(552, '5.2.2 Mailbox full')
  }
  await press('Send Campaign')
  await see('<b>Read this</b>', question)
  await audit('the question')
  const goAhead = question.getByRole('button', { name: 'Send to 3 recipients' })
  await goAhead.dispatchEvent('click', { detail: 2 })
  await settle(page)
  t.ok(await goAhead.isEnabled(), 'the double click that opened the question does not answer it')
  await goAhead.dblclick()
  await see('Campaign sent successfully! Campaign ID: 1')
  await until(() => door.waiting > 0)
  await press('Pause')
  await see('An admin paused it.', stats)
  door.open()
  await see('1 of 3 sent · 2 waiting', stats)
  await press('Resume')
  await see('Mailbox full', stats.getByRole('row', { name: 'reader3@example.com' }))

  const { html } = await relay.mailTo('reader1@example.com')
  const [, link] = /href="([^"]+)"[^>]*>Read it on our blog/.exec(html)
  await fetch(link, { redirect: 'manual' })
  await fetch(/href="([^"]+)"[^>]*>Read it on our blog/.exec((await relay.mailTo('reader2@example.com')).html)[1], {
    method: 'HEAD',
    redirect: 'manual',
  })
  await audit('a campaign with a failure')
  relay.on = {}
  await press('Retry failed')
  await see('3 of 3 sent', stats)
  await stats.getByRole('row', { name: `/blog/${posts[0].slug} 1 1` }).waitFor()
  t.match(await stats.locator('dl').innerText(), /Sent\s+3.*Delivered\s+3.*Opened\s+\d.*an estimate.*Clicked\s+1/s)
  await audit('the statistics')
  await press('Close Stats')
  await stats.waitFor({ state: 'detached' })

  await press('Send Campaign')
  await see('This is already campaign 1', question)
  await press('Send it afresh')
  await see('also those who had campaign 1', question)
  await press('Cancel')
  t.same(relay.recipients(), ['me@example.com', ...readers(3), 'you@example.com'])
})

t.test('a post is scheduled in the configured zone and cancelled, on a phone in another', async (t) => {
  const path = `/admin/campaigns?post=${posts[1].slug}`
  const { page, press, see, question, stats, audit } = await open(t, path, { ...phone, timezoneId: 'Asia/Tokyo' })
  await page.getByLabel('Schedule for later').check()
  const time = page.getByLabel('Send at (America/Toronto)')
  await time.fill('2037-03-08T02:30')
  await press('Send Campaign')
  await see('does not exist in America/Toronto')
  await time.fill('2037-03-08T08:00')
  await press('Send Campaign')
  await see('2037-03-08T12:00:00Z', question)
  await press('Schedule for 3 recipients')
  await see(/Scheduled for March 8, 2037 at 8:00:00.AM EDT/, stats)
  await audit('a scheduled campaign')

  await page.reload()
  await press('Cancel campaign')
  await press('Yes, cancel it')
  await see('Cancelled', page.getByRole('region', { name: 'Recent Campaigns' }))
  t.same(relay.received, [])
})

t.test('a briefing is dropped in, corrected and sent', async (t) => {
  const { page, press, see, stats, audit } = await open(t, '/admin/cti')
  await press('Send Campaign')
  await see('Please upload a CTI document first')
  await audit('the empty tab')

  async function drop(name, bytes) {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([new Uint8Array(bytes)], name))
        return transfer
      },
      [name, [...bytes]],
    )
    await page.getByText('Drop a Word document here').dispatchEvent('drop', { dataTransfer })
  }
  await drop('notes.pdf', [1])
  await see('Please upload a Word document (.docx or .doc)')
  await drop('broken.docx', readFileSync(fixture('briefings/truncated.docx')))
  await see('The file is damaged')
  await drop('Monday.DOCX', readFileSync(styled))
  await see('CTI document parsed successfully!')
  t.equal(await page.getByRole('alert').count(), 0, 'no earlier complaint is left standing')
  const summary = await page.getByRole('region', { name: 'Document' }).innerText()
  t.match(summary, /December 14, 2026.*Headlines\s+3.*News categories\s+3.*Technical sections\s+3.*Hyperlinks\s+6/s)

  const subject = page.getByLabel('Email subject')
  t.equal(await subject.inputValue(), 'Cipher Threat Briefing: December 14, 2026')
  await page.getByLabel('Briefing date').fill('2020-12-15')
  await until(async () => (await subject.inputValue()) === 'Cipher Threat Briefing: December 15, 2020')
  for (const part of [/story: Tallow Finch/, /(item|row): CVE-2026-90127/, /: Fourteen packages/]) {
    await press(part)
    await page.getByRole('menuitem', { name: /^Drop/ }).click()
    await page.getByRole('button', { name: part }).waitFor({ state: 'detached' })
  }
  await press('Undo')
  await audit('a parsed briefing')

  await page.getByRole('link', { name: 'Subscribers' }).click()
  await see('reader1@example.com')
  await page.getByRole('link', { name: 'CTI Briefings' }).click()
  await see('December 15, 2020 · Monday.DOCX')
  await page.getByRole('region', { name: 'Drafts' }).getByRole('link').click()
  await see('Saved')
  await page.reload()
  t.equal(await page.getByLabel('Briefing date').inputValue(), '2020-12-15', 'the corrections are kept')

  await page.getByLabel('Test email addresses').fill('me@example.com, you@example.com')
  await press('Send Test')
  await see('Test CTI briefing sent to 2 recipients')
  await press('Send Campaign')
  await press('Send to 3 recipients')
  await see(/CTI briefing campaign sent successfully! Campaign ID: \d/)
  await see('3 of 3 sent', stats)

  const { html } = await relay.mailTo('reader1@example.com')
  t.match(html, /December 15, 2020.*Fourteen packages.*CVE-2026-90152/s)
  t.notMatch(html, /Orsmere|CVE-2026-90127/)

  await page.getByRole('link', { name: 'All drafts' }).click()
  await page.getByRole('region', { name: 'Drafts' }).waitFor({ state: 'detached' })
})

t.test('the checks stop a briefing in the browser too', async (t) => {
  const { page, press, see, question, choose, audit } = await open(t, '/admin/cti', phone)
  await choose(fixture('briefings/sports.docx'))
  await see('Non-Cybersecurity Content Detected', question)
  await see('NBA recap', question)
  await audit('the sports warning')
  await press('Cancel Upload')
  await see('Upload cancelled due to NBA content detection')
  await choose(fixture('briefings/sports.docx'))
  await press('Override & Continue')
  await see('CTI document uploaded with NBA content override!')
  await press('Send Campaign')
  t.ok(await question.getByRole('button', { name: 'Send to 3 recipients' }).isEnabled(), 'it is not asked twice')
  await press('Cancel')

  await choose(fixture('briefings/ambiguous-date.docx'))
  await see('is ambiguous', page.getByRole('region', { name: 'Content Preview' }))

  await choose(fixture('briefings/amber.docx'))
  await see('Marked TLP:AMBER')
  await audit('a restricted briefing')
  await press('Send Campaign')
  await see('This cannot be sent', question)
  t.equal(await question.getByRole('checkbox').count(), 0)
  t.same(relay.received, [])
})

t.test('a file that the drop folder held is opened, overridden and sent', async (t) => {
  const file = await writeBriefing('The Lakers lost again.', { date: 'March 2, 2021' })
  const earlier = new Date(Date.now() - 300_000)
  utimesSync(file, earlier, earlier)
  t.equal((await office.cipher(['cti', 'send', dirname(file), '--lists', 'general'])).code, 3)

  const { page, press, see, question, audit } = await open(t, '/admin/cti')
  const holds = page.getByRole('region', { name: 'Held in the drop folder' })
  await see('brief.docx was held', holds)
  await press('Open', holds)
  await see('The document has sports terms: Lakers.')
  await press('Send Campaign')
  t.ok(await question.getByRole('button', { name: 'Send to 3 recipients' }).isDisabled())
  await question.getByLabel('Override the sports check').check()
  await audit('an override')
  await press('Send to 3 recipients')
  await holds.waitFor({ state: 'detached' })
  t.match((await relay.mailTo('reader1@example.com')).subject, 'March 2, 2021')
})

t.test('a layout is remembered in the send dialog, and forgotten in the tab', async (t) => {
  const { page, press, see, question, choose, audit } = await open(t, '/admin/cti')
  const list = page.getByRole('region', { name: 'Remembered layouts' })
  await page.waitForLoadState('networkidle')
  t.equal(await list.count(), 0, 'there is no list while it would be empty')
  await choose({ name: 'report.docx', mimeType: 'application/octet-stream', buffer: templateReport('3 March 2021') })
  await page.getByRole('region', { name: 'Content Preview' }).waitFor()

  await press('Send Campaign')
  await see('“Actor profile”, “Victims”', question)
  t.ok(await question.getByRole('button', { name: 'Send to 3 recipients' }).isDisabled())
  await question.getByLabel('Remember this layout').check()
  await press('Send to 3 recipients')
  await until(() => relay.received.length === 3)
  await page.getByRole('link', { name: 'All drafts' }).click()
  await see('Actor profile · Victims', list)
  await audit('a remembered layout')

  await press('Forget layout 1')
  await list.waitFor({ state: 'detached' })
})

t.test('a call that fails says so, and keeps what was typed', async (t) => {
  const { page, press, see } = await open(t, `/admin/campaigns?post=${posts[2].slug}`)
  await page.getByLabel('Test email addresses').fill('me@example.com')
  for (const [fail, messages] of [
    [(route) => route.abort(), ['Failed to generate preview', 'Failed to send test email', 'Failed to send campaign']],
    [(route) => route.fulfill({ status: 502 }), ['Preview failed', 'Test email failed', 'Campaign failed']],
  ]) {
    await page.route('**/api/blog/*', fail)
    for (const [index, button] of ['Preview', 'Send Test', 'Send Campaign'].entries()) {
      await press(button)
      await see(messages[index])
    }
  }
  t.equal(await page.getByLabel('Test email addresses').inputValue(), 'me@example.com')
})

t.test('an old scheduled campaign is still on show, and any other is found', async (t) => {
  const schedule = async (post) => {
    const sent = await office.cipher([
      'blog',
      'send',
      post.slug,
      '--lists',
      'general',
      '--at',
      '2037-01-05T08:00',
      '--yes',
    ])
    t.equal(sent.code, 0, sent.stderr)
  }
  await schedule(posts[3])
  const { db } = office.context
  const { id, ...row } = await db.selectFrom('campaigns').selectAll().orderBy('id', 'desc').executeTakeFirstOrThrow()
  const later = Array.from({ length: 12 }, (_, at) => ({
    ...row,
    status: 'sent',
    content_key: `post:x${at}`,
    subject: `Issue ${at}`,
  }))
  await db.insertInto('campaigns').values(later).execute()

  const { page, press, see, stats, audit } = await open(t, '/admin/campaigns', phone)
  const list = page.getByRole('region', { name: 'Recent Campaigns' })
  await press('View Stats', page.getByRole('region', { name: 'Also scheduled or paused' }))
  await see(`Campaign ${id}`, stats)
  await press('Next page')
  await see('Issue 0', list)
  await audit('the full list')
  await page.getByLabel('Search campaigns').fill('issue 11')
  await see('Issue 11', list)
  await until(async () => (await list.getByRole('listitem').count()) === 1)
  await list.getByLabel('Status').selectOption('Paused')
  await see('No campaigns found')
})
