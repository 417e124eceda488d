import t from 'tap'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { startOffice, submitLogin } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, openPage } from '../support/browser.ts'
import { startRelay } from '../support/relay.ts'
import { styled } from '../support/sending.ts'
import { button, link, phone } from '../support/site.ts'

const browser = await launchBrowser(t)
const relay = await startRelay(t)
const office = await startOffice(t, { env: relay.env })
await seedDemoRows(office.context, { subscribers: 3, submissions: 0 })
const cat = { ...ann, username: 'cat', email: 'cat@example.com', role: 'analyst' }
await createAdmin(office.context, 'test', cat)

async function open(t, url, account) {
  const page = await openPage(t, browser, { allow: [failedRequest], viewport: phone })
  await page.goto(url)
  await submitLogin(page, account)
  return { page, press: (name) => button(page, name).click(), see: (text) => page.getByText(text).first().waitFor() }
}

t.test('an analyst asks, and an admin decides on a phone from the link in the mail', async (t) => {
  const asker = await open(t, `${office.url}/admin/cti`, cat)
  async function ask() {
    await asker.press('Ask for Approval')
    await asker.see('Nothing is mailed until')
    await asker.press('Ask for approval')
    await link(asker.page, 'View the request').waitFor()
  }
  await asker.page.locator('input[type=file]').setInputFiles(styled)
  await asker.see('CTI document parsed successfully!')
  await ask()

  const [url] = /http\S+approvals\S+/.exec((await relay.mailTo(ann.email)).text)
  const { page, press, see } = await open(t, url, ann)
  await page.frameLocator('iframe').getByRole('heading', { name: 'authentication bypass' }).first().waitFor()
  const { y, height } = await button(page, 'Approve').boundingBox()
  t.ok(y + height <= phone.height && height >= 44, 'the decision is within reach')
  t.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width)
  await press('Reject')
  await page.getByLabel('Reason').fill('Name the vendor in the subject.')
  await press('Reject it')
  await see('Rejected by ann')
  t.same(await accessibilityFaults(page), [])
  t.match((await relay.mailTo(cat.email)).text, /Name the vendor/)

  await ask()
  await page.reload()
  await press('Approve')
  await asker.page.getByLabel('Email subject').fill('A later subject')
  await ask()
  await press('Yes, approve it')
  await see('This is a new version')
  await press('I have read the new version')
  const late = await open(t, url, ann)
  await late.press('Reject')
  await late.page.getByLabel('Reason').fill('Too late.')
  await press('Approve')
  await press('Yes, approve it')
  await see('Approved by ann')
  await late.press('Reject it')
  await late.see('already been approved by ann, so nothing was changed')
  t.match(await relay.mailTo('reader1@example.com'), { subject: 'A later subject' })
})
