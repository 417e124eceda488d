import t from 'tap'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, launchBrowser, openPage, visit } from '../support/browser.ts'
import { linkIn, outboxMailTo } from '../support/outbox.ts'
import { styled } from '../support/sending.ts'
import { isOnScreen, phone } from '../support/site.ts'

const browser = await launchBrowser(t)
const office = await startOffice(t)
await office.cipher(['seed', '--subscribers', '1'])
const pageUrl = `${office.url}/briefings/2026-12-14`

t.test('an admin publishes a briefing as it is sent, takes it down and puts it back', async (t) => {
  const page = await openOffice(t, browser, office, '/admin/cti')
  await page.locator('input[type=file]').setInputFiles(styled)
  await page.getByText('CTI document parsed successfully!').waitFor()
  const choice = page.getByLabel('Publish in the archive')
  t.notOk(await choice.isChecked())
  await choice.check()
  await page.getByRole('button', { name: 'Send Campaign' }).click()
  await page.getByText('where anyone can read it').waitFor()
  await page.getByRole('button', { name: 'Send to 1 recipient' }).click()
  t.equal(await page.getByRole('link', { name: 'Open its page' }).getAttribute('href'), pageUrl)

  for (const [name, status, words] of [
    ['Unpublish', 404, 'Taken out of the public archive'],
    ['Publish', 200, 'Open its page'],
  ]) {
    await page.getByRole('button', { name, exact: true }).click()
    await page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click()
    await page.getByText(words).waitFor()
    t.equal((await fetch(pageUrl)).status, status)
  }
})

t.test('a visitor finds it from the blog, searches and reads it', async (t) => {
  const page = await openPage(t, browser, { reducedMotion: 'reduce' })
  await visit(page, `${office.url}/blog`)
  t.equal(await page.getByRole('contentinfo').getByText('Threat Briefings').getAttribute('href'), '/briefings')
  await page.getByRole('link', { name: 'Browse the Briefings' }).click()

  const search = async (text) => {
    await page.getByRole('searchbox').fill(text)
    await page.keyboard.press('Enter')
  }
  await search('nothingness')
  await page.getByText('0 briefings with “nothingness”').waitFor()
  await page.setViewportSize(phone)
  await search('cve-2026')
  t.equal(await page.locator('mark').innerText(), 'CVE-2026')
  t.ok(await isOnScreen(page.getByRole('article').getByRole('link')), 'on a phone, the first result is in sight')
  await page.setViewportSize({ width: 1280, height: 800 })
  t.same(await accessibilityFaults(page), [])

  await page.getByRole('article').getByRole('link').click()
  await page.getByRole('navigation', { name: 'In This Briefing' }).waitFor()
  t.equal(page.url(), pageUrl)
  await page.setViewportSize({ width: 375, height: 800 })
  await visit(page, pageUrl)
  t.same(await accessibilityFaults(page), [])
})

t.test("the mail's copy on the web is readable", async (t) => {
  const page = await openPage(t, browser)
  await page.goto(linkIn(await outboxMailTo(office.dataDir, 'reader1@example.com'), '/view/'))
  t.match(await page.title(), 'December 14, 2026')
  t.same(
    (await accessibilityFaults(page)).filter((fault) => !/^(region|landmark-one-main)/.test(fault)),
    [],
    'mail has no landmarks, and breaks no other rule',
  )
})
