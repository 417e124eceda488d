import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import t from 'tap'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, launchBrowser, visit } from '../support/browser.ts'
import { temporaryFolder } from '../support/folders.ts'
import { button, phone } from '../support/site.ts'

const browser = await launchBrowser(t)
const office = await startOffice(t)
await office.cipher(['seed', '--subscribers', '1'])

const hosts = Array.from({ length: 11 }, (_, at) => `relay-${at}.example`)
const values = ['https://lure.example/sign-in?next=/payroll/2026/december', 'ab12'.repeat(16), ...hosts]
const file = join(temporaryFolder(), 'briefing.md')
const text = `# Daily Threat Briefing, December 14, 2026
## Headlines
### A lure for payroll teams
It was first sent on Monday, from 203.0.113[.]24, to several hundred people.
## Technical Intelligence
### Indicators
- Sign-in page: ${values[0]}
- SHA-256 of the attachment: ${values[1]}
- Our proxy: 10.0.0.5
${hosts.map((host) => `- ${host.replace('.', '[.]')}`).join('\n')}`
await writeFile(file, text)

async function audit(t, page) {
  t.same(await accessibilityFaults(page), [])
  t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it fits')
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()])
  return readFile(await download.path(), 'utf8')
}

t.test('an editor unticks an indicator, and a reader copies and downloads the others', async (t) => {
  const { url } = (await office.cipher(['cti', 'draft', file, '--json'])).json()
  const options = { viewport: phone, reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] }
  const page = await openOffice(t, browser, office, url.replace(office.url, ''), options)
  await page.getByRole('checkbox', { name: '203[.]0[.]113[.]24' }).uncheck()
  await page.getByText('1 left out').click()
  await page.getByText('A private, loopback or reserved address').waitFor()
  t.notMatch(await downloaded(page, button(page, 'Download CSV')), '203.0.113.24')
  await audit(t, page)

  await page.getByLabel('Publish in the archive').check()
  await button(page, 'Send Campaign').click()
  await button(page, 'Send to 1 recipient').click()
  const statistics = page.getByRole('region', { name: 'Campaign Statistics' })
  t.match(await downloaded(page, button(statistics, 'Download STIX 2.1')), '"type": "bundle"')

  await visit(page, await page.getByRole('link', { name: 'Open its page' }).getAttribute('href'))
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText())
  await page.getByRole('button', { name: 'Copy hxxps://lure[.]example' }).click()
  await page.getByText('Copied hxxps').waitFor()
  t.equal(await clipboard(), values[0])
  await button(page, 'Copy all').click()
  await page.getByText('Copied 13 indicators').waitFor()
  t.equal(await clipboard(), values.join('\n'))
  t.match(await downloaded(page, page.getByRole('link', { name: 'Download CSV' })), `url,${values[0]},2026-12-14,`)
  t.notMatch(await page.content(), 'lure.example')
  await audit(t, page)

  await page.getByRole('link', { name: 'poll the last 30 days' }).click()
  await page.getByRole('link', { name: `${office.url}/briefings/indicators.csv` }).waitFor()
  await audit(t, page)
})
