import t from 'tap'
import { createList } from '../../server/services/campaigns/manage-lists.ts'
import { findByAddress } from '../../server/services/subscribers/subscriber.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser } from '../support/browser.ts'
import { gate } from '../support/relay.ts'
import { styled } from '../support/sending.ts'

const office = await startOffice(t)
const browser = await launchBrowser(t)
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

t.test('an admin makes one list among 200 and adds a member, who leaves from their own link', async (t) => {
  for (let n = 1; n < 200; n++) await createList(office.context, 'test', { name: `client-${n}`, title: `Client ${n}` })
  const page = await openOffice(t, browser, office, '/admin/subscribers', { allow: [failedRequest] })
  await press(page, 'Private Lists')
  await press(page, 'New List')
  await page.getByLabel('Title').fill('Acme <b>Corp')
  await page.getByLabel('Name').fill('client-1')
  await page.getByLabel('TLP ceiling').selectOption('AMBER')
  await press(page, 'Create List')
  await page.getByText('There is already a list called client-1.').waitFor()
  await page.getByLabel('Name').fill('acme')
  await press(page, 'Create List')
  await page.getByText('acme · TLP:AMBER · 0 members').waitFor()
  await press(page, 'Edit Client 3')
  await page.getByLabel('TLP ceiling').selectOption('AMBER+STRICT')
  await press(page, 'Save List')
  await page.getByText('client-3 · TLP:AMBER+STRICT').waitFor()
  await press(page, 'Remove Client 2')
  await press(page, 'Yes, Remove')
  await page.getByText('Removed Client 2.').waitFor()
  await page.reload()

  await press(page, 'Add Subscriber')
  await page.getByLabel('Email address').fill('kim@example.com')
  await page.getByLabel('Search private lists').fill('acm')
  await page.getByRole('checkbox', { name: 'Acme <b>Corp' }).check()
  await page.getByLabel('Search private lists').fill('client 19')
  await page.getByRole('button', { name: 'Untick Acme <b>Corp' }).waitFor()
  await page.getByLabel('How they agreed').fill('Clause 4 of the MSA')
  await press(page, 'Add')
  await page.getByText('Added kim@example.com to acme.').waitFor()
  t.same(await accessibilityFaults(page), [])
  await press(page, 'Done')
  await page.getByLabel('List', { exact: true }).selectOption('acme')
  t.match(await page.getByRole('row', { name: 'kim@example.com' }).innerText(), /Active\s+Acme <b>Corp/)
  await page.getByText('kim@example.com', { exact: true }).click()
  await page.getByRole('checkbox', { name: 'Client 3 client-3' }).check()
  await page.getByLabel('How they agreed').fill('Her mail of 3 March')
  await press(page, 'Save Lists')
  await page.getByRole('listitem').filter({ hasText: 'Her mail of 3 March' }).waitFor()

  const reading = gate()
  await page.route('**/api/cti/upload', (route) => reading.wait().then(() => route.continue()))
  await page.goto(`${office.url}/admin/cti`)
  await page.locator('input[type=file]').setInputFiles(styled)
  await page.getByRole('checkbox', { name: 'Acme <b>Corp' }).check()
  await page.getByRole('checkbox', { name: 'General' }).uncheck()
  reading.open()
  await page.getByRole('link', { name: 'All drafts' }).waitFor()
  await press(page, 'Send Campaign')
  t.match(
    await page.getByRole('dialog').or(page.getByRole('alertdialog')).innerText(),
    /Lists\s+Acme <b>Corp\n/,
    'lists chosen during an upload are kept',
  )

  const { token } = await findByAddress(office.context, 'kim@example.com')
  await page.goto(`${office.url}/subscription-management/${token}`)
  await press(page, 'Leave')
  t.notMatch(await page.content(), /acme/i)
  t.same(await accessibilityFaults(page), [])
  await press(page, 'Yes, Leave')
  await page.getByText('You will get no more private briefings.').waitFor()
  await page.goto(`${office.url}/admin/subscribers`)
  await page.getByText('kim@example.com left, through the link in a mail').waitFor()
})
