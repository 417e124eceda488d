import t from 'tap'
import { openDraft } from '../../server/services/briefings/drafts/check.ts'
import { listDrafts } from '../../server/services/briefings/drafts/records.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { expireSessions, openOffice, startOffice, submitLogin } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, openPage } from '../support/browser.ts'
import { fixture } from '../support/folders.ts'
import { startRelay } from '../support/relay.ts'
import { styled, writeBriefing } from '../support/sending.ts'
import { button, phone } from '../support/site.ts'
import { until } from '../support/until.ts'

const browser = await launchBrowser(t)
const relay = await startRelay(t)
const office = await startOffice(t, { env: relay.env })
await office.cipher(['seed', '--subscribers', '1'])
const allow = [failedRequest]

t.beforeEach(() => {
  relay.received.length = 0
})

const passage = (page, text) => page.getByRole('textbox').filter({ hasText: text })
const mail = (page) => page.frameLocator('[title="Mail preview"]')
const saved = (page) => page.getByText('Saved', { exact: true }).waitFor()

/** Makes a draft with the command, and opens the address that it prints. */
async function openFile(t, file, options = {}) {
  const { draft_id, url } = (await office.cipher(['cti', 'draft', file, '--json'])).json()
  const path = url.replace(office.url, '')
  const page = await openOffice(t, browser, office, path, { allow, ...options })
  return { page, path, stored: () => openDraft(office.context, office.admin, draft_id) }
}

async function choose(page, part, action) {
  await page.getByRole('button', { name: part }).first().click()
  await page.getByRole('menuitem', { name: action }).click()
  await page.getByRole('menu').waitFor({ state: 'detached' })
}

async function audit(t, page) {
  t.same(await accessibilityFaults(page), [])
  t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it fits')
}

t.test('a briefing is edited in place from the keyboard, and the preview follows', async (t) => {
  const { page, stored } = await openFile(t, fixture('briefings/story-with-footnote.docx'))
  const { keyboard } = page
  await passage(page, 'Second story').fill('Port hit')
  await passage(page, 'A worm spreads').press('End')
  await keyboard.press('Enter')
  await keyboard.type('New ')
  await saved(page)
  await keyboard.press('Control+b')
  await keyboard.type('wiper')
  await keyboard.press('Control+Shift+ArrowLeft')
  await keyboard.press('Control+k')
  await page.getByLabel('Address', { exact: true }).fill('javascript:alert(1)')
  await keyboard.press('Enter')
  await page.getByText('Give a whole address').waitFor()
  await page.getByLabel('Address', { exact: true }).fill('https://example.com/wiper')
  await keyboard.press('Enter')
  t.equal(await mail(page).getByRole('link', { name: 'wiper' }).getAttribute('href'), 'https://example.com/wiper')
  await keyboard.press('Alt+ArrowUp')
  await keyboard.press('Enter')
  await keyboard.press('Backspace')

  await page.getByRole('button', { name: /story: Client breach/ }).press('Enter')
  await page.getByRole('menuitem', { name: 'Drop story' }).press('Enter')
  await passage(page, 'insider at Acme').waitFor({ state: 'detached' })
  await keyboard.press('Control+z')
  await passage(page, 'insider at Acme').waitFor()
  await keyboard.press('Control+Shift+z')
  await mail(page).getByText('Client breach').first().waitFor({ state: 'detached' })
  await saved(page)
  const { fields, counts, preview } = await stored()
  t.match(counts, { headlines: 1, links: 1 })
  t.same(fields.sections[1].groups[0].blocks[0].items[1].spans, [
    { text: 'New ' },
    { text: 'wiper', bold: true, href: 'https://example.com/wiper' },
  ])
  t.match(preview.html_content, /Port hit.*loader.*wiper.*worm/s)
  t.notMatch(preview.html_content, 'insider')
})

t.test('a corrected CVE id takes its link along, and a table gains a row', async (t) => {
  const { page, stored } = await openFile(t, styled, { viewport: { width: 1440, height: 900 } })
  await mail(page).getByRole('heading').first().waitFor()
  await choose(page, /paragraph: /, 'Add table below')
  await until(() =>
    page
      .getByLabel('Heading 1')
      .first()
      .evaluate((field) => field === document.activeElement),
  )
  await page.keyboard.type('Host')
  await page.getByRole('textbox', { name: 'Host' }).fill('gate-1')
  await choose(page, /row: gate-1/, 'Add row below')
  await page.getByRole('textbox', { name: 'Host' }).nth(1).fill('gate-2')
  await mail(page).getByRole('cell', { name: 'gate-2', exact: true }).waitFor()

  await passage(page, 'CVE-2026-90152')
    .last()
    .evaluate((field) => {
      const text = [...field.childNodes].find(({ data }) => data?.includes('90152'))
      field.focus()
      getSelection().collapse(text, text.data.indexOf('90152') + 1)
    })
  await page.keyboard.type('9')
  t.match(await mail(page).getByRole('link', { name: 'CVE-2026-990152' }).getAttribute('href'), /990152$/)
  t.equal((await stored()).fault, null)
  await page.setViewportSize(phone)
  await audit(t, page)
})

t.test('what is typed outlasts a dead network, a reload and an expired session', async (t) => {
  const { page, stored } = await openFile(t, await writeBriefing('First words.'))
  page.on('dialog', (dialog) => dialog.accept())
  await page.route('**/api/cti/drafts/*', (route) =>
    route.request().method() === 'PUT' ? route.abort() : route.continue(),
  )
  await passage(page, 'First words.').fill('Typed offline.')
  await page.getByLabel('Email subject').fill('My subject')
  await page.getByText('Not saved yet').waitFor()
  await page.reload()
  await passage(page, 'Typed offline.').waitFor()
  await page.getByText('Not saved yet').waitFor()
  await page.unrouteAll()
  await page.keyboard.press('Control+s')
  await saved(page)

  await page.route('**/api/cti/drafts/*', (route) => expireSessions(office).then(() => route.continue()), { times: 1 })
  await passage(page, 'Typed offline.').fill('Typed at the end.')
  await submitLogin(page)
  await saved(page)
  t.match(await stored(), { fields: { subject: 'My subject' }, preview: { html_content: 'Typed at the end.' } })

  await page.locator('input[type=file]').setInputFiles(await writeBriefing('Next day.', { date: 'December 15, 2026' }))
  await passage(page, 'Next day.').waitFor()
  t.match(await page.getByLabel('Email subject').inputValue(), 'December 15', 'the subject does not carry over')
  await page.getByRole('link', { name: 'All drafts' }).click()
  await page
    .getByRole('listitem')
    .filter({ hasText: 'December 15' })
    .getByRole('button', { name: /^Delete/ })
    .click()
  await button(page, 'Delete').click()
  await page.getByText('The draft was deleted.').waitFor()
})

t.test('a second editor is told of the first, and chooses whose version stands', async (t) => {
  const { page, path, stored } = await openFile(t, await writeBriefing('Shared words.'))
  await passage(page, 'Shared words.').waitFor()
  const bob = { ...ann, username: 'bob', email: 'bob@example.com' }
  await createAdmin(office.context, 'test', bob)
  const other = await openPage(t, browser, { allow })
  await other.goto(office.url + path)
  await submitLogin(other, bob)
  await other.getByText('ann is also editing this draft.').waitFor()

  await page.route('**/editing', (route) => route.abort())
  await passage(other, 'Shared words.').fill('By Bob.')
  await saved(other)
  await passage(page, 'Shared words.').fill('By Ann.')
  await page.getByText('bob has saved a newer version of this draft').waitFor()
  t.match((await stored()).preview.html_content, 'By Bob.')
  await button(page, 'Keep Mine').click()
  await passage(other, 'By Ann.').waitFor()
  t.ok(await button(other, 'Undo').isDisabled(), 'Undo cannot take back a colleague’s version')
})

t.test('an alert is written on a phone, sent, and then corrected', async (t) => {
  const page = await openOffice(t, browser, office, '/admin/cti', { allow, viewport: phone })
  await button(page, 'Write an Alert').click()
  await page.getByLabel('Title', { exact: true }).fill('Patch the gateway now')
  await page.getByRole('textbox', { name: 'Paragraph' }).fill('Block 203.0.113[.]24 today.')
  await page.keyboard.press('Enter')
  await page.keyboard.type('More at noon.')
  await saved(page)
  await button(page, 'Send Campaign').click()
  await button(page, 'Send to 1 recipient').click()
  t.match(await relay.mailTo('reader1@example.com'), { subject: 'Patch the gateway now', html: /113\[\.\]24.*noon/s })

  relay.received.length = 0
  await button(page, 'Issue a Correction').click()
  await page.getByRole('heading', { name: 'Issue a Correction' }).waitFor()
  await passage(page, 'Block 203').fill('Block 203.0.113[.]42 today.')
  await saved(page)
  await button(page, 'Review Correction').click()
  await page.getByLabel('What changed').fill('The address ends in 42.')
  await page.getByLabel('Mail the correction to 1 reader').check()
  await button(page, 'Correct and mail 1 reader').click()
  await page.getByText('is corrected.').waitFor()
  t.match(await relay.mailTo('reader1@example.com'), { subject: /^Correction:/, html: /ends in 42.*113\[\.\]42/s })
  t.notMatch(
    (await listDrafts(office.context, office.admin)).map(({ title }) => title).join(),
    'gateway',
    'both drafts leave the list',
  )
})
