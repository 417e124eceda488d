import { rmSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { day } from '../../client/shared/durations.ts'
import { countEvent } from '../../server/services/analytics/events.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser } from '../support/browser.ts'
import { addSubmissions } from '../support/submissions.ts'
import { until } from '../support/until.ts'

const office = await startOffice(t, { env: { CIPHER_TIME_ZONE: 'UTC' } })
const page = await openOffice(t, await launchBrowser(t), office, '/admin/analytics', { allow: [failedRequest] })
const press = (name) => page.getByRole('button', { name }).click()

t.test('a new site has empty charts', async (t) => {
  await page.getByText('No campaign was sent in this period').waitFor()
  t.equal(await page.getByRole('slider').count(), 4)
  t.notMatch(await page.locator('main').innerHTML(), 'NaN')
})

t.test('a newcomer follows a confirmation link from the outbox', async (t) => {
  await page.getByRole('link', { name: 'Outbox' }).click()
  await page.getByText('No messages found').waitFor()
  const data = { email: 'zoe@example.org', preferences: { general: true }, source: 'footer' }
  await page.request.post(`${office.url}/api/newsletter/subscribe`, { data })
  const entry = page.getByRole('button', { name: /Confirmation zoe@example.org/ })
  await entry.waitFor()
  t.same(await accessibilityFaults(page), [])

  await entry.click()
  const frame = page.getByTitle('The message')
  t.notMatch(await frame.getAttribute('sandbox'), /scripts|same-origin|forms/)
  const link = frame.contentFrame().getByRole('link', { name: 'Confirm subscription' })
  const [tab] = await Promise.all([page.waitForEvent('popup'), link.click()])
  await tab.locator('[data-hydrated]').waitFor({ state: 'attached' })
  await tab.getByRole('button', { name: /^Confirm/ }).click()
  await tab.getByText('Subscription Confirmed').waitFor()
  await tab.close()

  await press('Plain text')
  t.match(await page.locator('pre').innerText(), '/newsletter/confirm/')
  t.same(await accessibilityFaults(page), [])
  const file = await page.getByText(/\.eml$/).innerText()
  t.ok(await until(() => office.output.stderr.includes(`Written to ${file}`)), 'the log names the same file')
})

t.test('the outbox is paged and searched, and says when a file has gone', async (t) => {
  await office.cipher(['seed', '--subscribers', '24', '--submissions', '0'])
  t.has(await office.cipher(['blog', 'send', 'proactive-security-trends', '--lists', 'general']), { code: 0 })
  await page.goto(`${office.url}/admin/outbox?page=2`)
  await page.getByText('Showing 21 to 26 of 26').waitFor()
  await page.getByLabel('Search by recipient').fill('READER24')
  await page.getByText('Showing 1 to 1 of 1').waitFor()

  rmSync(join(office.dataDir, 'outbox'), { recursive: true })
  await press(/reader24@example.com/)
  t.match(await page.getByRole('dialog').getByRole('alert').innerText(), /\.eml: there is no such file/)
})

t.test('charts can be read by pointer, by keyboard and as tables', async (t) => {
  const ago = (days) => ({ submitted_at: Date.now() - days * day })
  await addSubmissions(office.context, [ago(1), ago(1), ago(6), ago(8)])
  await countEvent(office.context, 'phone_call_click')
  await page.goto(`${office.url}/admin/analytics`)
  await press('7 days')
  const enquiries = page.getByRole('region', { name: 'Enquiries', exact: true })
  await enquiries.getByText('Enquiries 3').waitFor()
  t.match(page.url(), /\?days=7$/)
  t.match(await page.locator('main dl').innerText(), /Active subscribers\s+25\s.*Enquiries\s+3\s+\+2\s.*clicks\s+1\s/s)
  t.match(await page.getByRole('row', { name: /Outbox only/ }).innerText(), /25\s+100%\s+25\s+0%/)
  t.same(await accessibilityFaults(page), [])

  const slider = enquiries.getByRole('slider')
  await slider.press('ArrowLeft')
  t.match(await slider.getAttribute('aria-valuetext'), /, 20\d\d: Enquiries 2$/)
  await slider.locator('..').hover({ position: { x: 50, y: 100 } })
  await enquiries.getByText('Enquiries 1').waitFor()
  await press('Enquiries as a table')
  t.same(await enquiries.locator('td').allInnerTexts(), ['0', '2', '0', '0', '0', '0', '1'])

  await page.setViewportSize({ width: 375, height: 700 })
  await press('52 weeks')
  await enquiries.getByText('each week').waitFor()
  t.has(await enquiries.locator('td').allInnerTexts(), { length: 52, 0: '3', 1: '1' })
  t.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375)
  t.same(await accessibilityFaults(page), [])
})
