import t from 'tap'
import { dayIn } from '../../client/shared/dates.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, openPage, shows, visit } from '../support/browser.ts'
import { writeBriefing } from '../support/sending.ts'
import { button, pastThePopup, phone, queryRow, signUpThrough } from '../support/site.ts'

t.test('a reader chooses weekly, and the desk sends their digest', async (t) => {
  const browser = await launchBrowser(t)
  const office = await startOffice(t, { env: { CIPHER_WEEKLY_DIGEST: 'true', CIPHER_VERIFY_SUBSCRIBERS: 'false' } })
  const { url, cipher, context } = office
  const reader = () => queryRow(office, 'select cadence, token from subscribers')
  const page = await openPage(t, browser, { viewport: phone, ...pastThePopup(url) })
  await visit(page, url)
  const form = page.getByRole('form', { name: 'Newsletter sign-up (footer)' })
  await form.getByLabel('one digest a week').check()
  await signUpThrough(form, 'wen@example.com')
  await shows(t, form, /Successfully subscribed!/)
  t.equal(reader().cadence, 'weekly')

  await visit(page, `${url}/unsubscribe/${reader().token}`)
  const choice = page.getByRole('main').getByLabel('one digest a week')
  await choice.uncheck()
  await button(page, 'Save Preferences').click()
  await button(page, 'Get It Weekly').waitFor()
  t.equal(reader().cadence, 'daily')
  t.same(await accessibilityFaults(page), [])
  await button(page, 'Get It Weekly').click()
  await shows(t, page, /You will now get one digest a week/)
  t.ok(await choice.isChecked())

  const date = dayIn(context.config.timeZone, Date.now())
  await cipher(['cti', 'send', await writeBriefing('News.', { date }), '--lists', 'general'])
  const desk = await openOffice(t, browser, office, '/admin/cti', { allow: [failedRequest] })
  await button(desk, 'Weekly Digest').click()
  await desk.frameLocator('iframe').getByRole('link', { name: 'A story' }).waitFor()
  t.same(await accessibilityFaults(desk), [])
  await button(desk, 'Send Campaign').click()
  await button(desk, 'Send to 1 recipient').click()
  await shows(t, desk, /Weekly digest sent successfully! Campaign ID: 2/)
  await desk.getByLabel('Last day of the week').fill('2020-01-07')
  await shows(t, desk, /No daily briefing of January 1 – 7, 2020 went to general/)
})
