import t from 'tap'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser } from '../support/browser.ts'
import { refusal, startRelay } from '../support/relay.ts'
import { writeBriefing } from '../support/sending.ts'

const browser = await launchBrowser(t)
const relay = await startRelay(t)
const office = await startOffice(t, { env: relay.env })
await seedDemoRows(office.context, { subscribers: 3, submissions: 0 })

async function open(t, path) {
  const page = await openOffice(t, browser, office, path, {
    allow: [failedRequest],
    viewport: { width: 375, height: 740 },
  })
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const see = (text) => page.getByText(text).first().waitFor()
  return {
    page,
    press,
    see,
    async upload(story, date = undefined) {
      await page.locator('input[type=file]').setInputFiles(await writeBriefing(story, { date }))
      await see('CTI document parsed successfully!')
    },
  }
}

t.test('a mended file is issued as a correction from the send dialog', async (t) => {
  const first = await open(t, '/admin/cti')
  await first.upload('Block 203.0.113[.]1.')
  await first.page.getByLabel('Publish in the archive').check()
  await first.press('Send Campaign')
  await first.see('Published as it starts')
  await first.press('Send to 3 recipients')
  await first.see('3 of 3 sent')

  const { page, press, see, upload } = await open(t, '/admin/cti')
  await upload('Block 203.0.113[.]2.')
  await press('Send Campaign')
  await see('It may be a repeat')
  await press('Correct campaign 1 instead')
  await see('3 readers had an earlier version')
  await page.getByLabel('What changed').fill('The address ends in 2.')
  await page.getByLabel('Mail the correction to 3 readers').check()
  t.same(await accessibilityFaults(page), [])
  await press('Correct and mail 3 readers')
  await see('Campaign 1 is corrected. The correction goes to 3 readers, as campaign 2.')
  t.match(await relay.mailTo('reader1@example.com', 2), { subject: /^Correction: /, text: /ends in 2.*113\[\.\]2/s })

  await page.goto(new URL('/briefings/2026-12-14', page.url()).href)
  t.match(await page.getByRole('note').innerText(), /^Correction, .*The address ends in 2\.$/s)
  t.same(await accessibilityFaults(page), [])
})

t.test('a scheduled briefing is updated from its draft, and a further list gets a later edit', async (t) => {
  await office.cipher(['subscribers', 'import', '-', '--lists', 'cloud_security'], { input: 'email\nc@example.com\n' })
  relay.received.length = 0
  const { page, press, see, upload } = await open(t, '/admin/cti')
  const reword = (from, to) => page.getByRole('textbox').filter({ hasText: from }).fill(to)
  await upload('First wording.', 'December 16, 2026')
  await page.getByLabel('Schedule for later').check()
  await press('Send Campaign')
  await press('Schedule for 3 recipients')
  await see('Campaign scheduled.')

  await reword('First wording.', 'Second wording.')
  await page.getByLabel('Briefing date').fill('2026-12-17')
  await press('Send Campaign')
  await press('Update for 3 recipients')
  await see('Campaign scheduled, with this version.')
  await press('Send now')
  await page.getByRole('alertdialog').getByRole('button', { name: 'Send now' }).click()
  await see('3 of 3 sent')
  t.match(await relay.mailTo('reader1@example.com'), { subject: /December 17/, text: /Second wording/ })

  await reword('Second wording.', 'Third wording.')
  await page.getByLabel('Schedule for later').uncheck()
  await page.getByLabel('Cloud Security').check()
  await press('Send Campaign')
  await see('3 readers have had an earlier version')
  await press('Send to 1 recipient')
  t.match(await relay.mailTo('c@example.com'), { text: /Third wording/ })
  t.equal(relay.received.length, 4)

  await press('Send Campaign')
  await page.getByRole('alertdialog').getByRole('button', { name: 'Issue a Correction' }).click()
  await page.getByLabel('What changed').fill('It was reworded.')
  await page.getByLabel('Mail the correction to 3 readers').check()
  await press('Correct and mail 3 readers')
  t.match(await relay.mailTo('reader1@example.com', 2), { subject: /^Correction: /, text: /reworded.*Third wording/s })
  await see('3 of 3 sent')
})

t.test('a campaign that stalls is not called a success', async (t) => {
  relay.on.from = () => {
    throw refusal(550, '5.7.1 Sender not allowed')
  }
  const { page, press, see, upload } = await open(t, '/admin/cti')
  await upload('Another day.', 'December 15, 2026')
  await press('Send Campaign')
  await press('Send to 3 recipients')
  await see(/Campaign \d+ is paused\. Its statistics say why/)
  t.equal(await page.getByText('sent successfully').count(), 0)
})
