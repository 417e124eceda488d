import { readFileSync } from 'node:fs'
import t from 'tap'
import { savePreferences } from '../../server/services/subscribers/preferences.ts'
import { suppressDeadAddress } from '../../server/services/subscribers/unsubscribe.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, openPage, visit } from '../support/browser.ts'
import { linkIn } from '../support/outbox.ts'
import { startRelay } from '../support/relay.ts'
import { importText, saveFile, statuses } from '../support/subscribers.ts'

const relay = await startRelay(t)
const office = await startOffice(t, { env: relay.env })
const browser = await launchBrowser(t)
const { context } = office

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()])
  return readFileSync(await download.path(), 'utf8')
}

t.test('an admin imports a list, finds people in it and exports them', async (t) => {
  const page = await openOffice(t, browser, office, '/admin/subscribers', { allow: [failedRequest] })
  await page.getByText('No subscribers found').waitFor()
  await press(page, 'Import')
  await page.getByLabel('CSV file').setInputFiles(saveFile('%PDF-1.7'))
  await press(page, 'Preview')
  await page.getByText('This is a PDF').waitFor()
  t.same(await accessibilityFaults(page), [])

  const file = 'email;status\nbea@example.com;active\nbob@example.com;active\ncy@example.com;cancelled\n<b>x</b>;active'
  await page.getByLabel('CSV file').setInputFiles(saveFile(file))
  await page.getByRole('checkbox', { name: 'DevSecOps' }).check()
  await press(page, 'Preview')
  await page.getByRole('row', { name: '5 <b>x</b> This is not an email address.' }).waitFor()
  await press(page, '1 Kept out')
  await page.getByRole('row', { name: /4 cy@example.com Unsubscribed/ }).waitFor()
  t.same(await accessibilityFaults(page), [])
  t.same(await statuses(context), {})
  await press(page, 'Import Now')
  await page.getByRole('button', { name: 'Done' }).press('Escape')
  await page.getByText('its report is not shown again').waitFor()
  await press(page, 'Keep Open')
  await press(page, 'Done')
  t.match(await page.getByRole('row', { name: 'cy@example.com' }).innerText(), /Unsubscribed\s+No list/)

  await press(page, 'Active 2')
  await page.getByLabel('List', { exact: true }).selectOption('devsecops')
  await page.getByRole('searchbox').pressSequentially('bea')
  await page.getByText('Showing 1 to 1 of 1').waitFor()
  await page.reload()
  await page.getByText('Showing 1 to 1 of 1').waitFor()
  t.same(await accessibilityFaults(page), [])
  t.match(
    await downloaded(page, () => press(page, 'Export CSV')),
    /cadence\r\nbea@example.com,active,devsecops,\S+\r\n$/,
  )
})

t.test('on a phone, an admin undoes a bounce, changes lists, unsubscribes and erases', async (t) => {
  await importText(context, 'dee@example.com')
  await suppressDeadAddress(context, 'dee@example.com', '550 5.1.1 <No such user>')
  const page = await openOffice(t, browser, office, '/admin/subscribers', { viewport: { width: 375, height: 720 } })
  await press(page, 'dee@example.com')
  await page.getByRole('status').getByText('550 5.1.1 <No such user>').waitFor()
  t.same(await accessibilityFaults(page), [])

  await press(page, 'Undo Suppression')
  await page.getByRole('checkbox', { name: 'Cloud Security' }).check()
  await press(page, 'Save Lists')
  await page.getByRole('region', { name: 'Consent record' }).getByText('General, Cloud Security').waitFor()
  await press(page, 'Unsubscribe')
  await press(page, 'Yes, Unsubscribe')
  const data = JSON.parse(await downloaded(page, () => press(page, 'Download Data')))
  t.has(data, { status: 'unsubscribed', lists: ['general', 'cloud_security'] })

  await press(page, 'Erase')
  await press(page, 'Yes, Erase')
  await page.getByText('Erased the subscription.').waitFor()
  await press(page, 'Privacy Request')
  await page.getByLabel('Email address').fill('bob@example.com')
  t.same(await accessibilityFaults(page), [])
  await press(page, 'Erase')
  await press(page, 'Yes, Erase')
  await page.getByRole('button', { name: 'All 2' }).waitFor()
  t.same(await statuses(context), { 'bea@example.com': 'active', 'cy@example.com': 'unsubscribed' })
  t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth))
})

t.test('a subscriber downloads and erases their data through a mailed link', async (t) => {
  await importText(context, 'eve@example.com')
  const page = await openPage(t, browser, { allow: [failedRequest] })
  await visit(page, `${office.url}/subscription-management`)
  await press(page, 'Download or erase your data')
  await page.getByLabel('Address that the data is about').fill('eve@example.com')
  await press(page, 'Mail Me a Link')
  await page.getByText('check its inbox for a link to download').waitFor()
  t.same(await accessibilityFaults(page), [])

  const link = linkIn(await relay.mailTo('eve@example.com'), '/your-data/')
  await visit(page, link)
  t.same(await accessibilityFaults(page), [])
  const data = await downloaded(page, () => page.getByRole('link', { name: 'Download My Data' }).click())
  t.has(JSON.parse(data), { email: 'eve@example.com', status: 'active' })

  await press(page, 'Erase My Data')
  t.has(await statuses(context), { 'eve@example.com': 'active' })
  await press(page, 'Yes, Erase My Data')
  await page.getByRole('heading', { name: 'Your Data Has Been Erased' }).waitFor()
  t.notOk((await statuses(context))['eve@example.com'])
  await visit(page, link)
  t.ok(await page.getByRole('heading', { name: 'This Link Is No Longer Valid' }).isVisible())
})

t.test('Save Lists does not put a reader back on a list that they have just left', async (t) => {
  await importText(context, 'flo@example.com', { lists: ['general', 'devsecops'] })
  const page = await openOffice(t, browser, office, '/admin/subscribers?search=flo')
  const box = (name) => page.getByRole('checkbox', { name })
  await press(page, 'flo@example.com')
  await box('General').uncheck()
  await savePreferences(context, 'flo@example.com', { devsecops: false }, { source: 'link' })
  await press(page, 'Save Lists')
  await page.getByText('Other changes had been made meanwhile').waitFor()
  t.same([await box('General').isChecked(), await box('DevSecOps').isChecked()], [false, false])
  await page.keyboard.press('Escape')
  t.match(await page.getByRole('row', { name: 'flo@example.com' }).innerText(), /Paused\s+No list/)
})
