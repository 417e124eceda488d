import t from 'tap'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { openOffice, startOffice } from '../support/admin-browser.ts'
import { accessibilityFaults, launchBrowser } from '../support/browser.ts'
import { refusal, startRelay } from '../support/relay.ts'
import { styled } from '../support/sending.ts'
import { button } from '../support/site.ts'

const secret = 'twenty-characters-or-more'
const browser = await launchBrowser(t)
const relay = await startRelay(t, { on: { recipient: () => Promise.reject(refusal(550, '5.1.1 User unknown')) } })
const office = await startOffice(t, { env: { ...relay.env, CIPHER_RELAY: 'ses', CIPHER_RELAY_EVENTS_SECRET: secret } })

t.test('dead addresses in doubt are confirmed, and that is undone', async (t) => {
  await seedDemoRows(office.context, { subscribers: 20, submissions: 0 })
  t.equal((await office.cipher(['cti', 'send', styled, '--lists', 'general'])).code, 4)
  const page = await openOffice(t, browser, office, '/admin/cti?open=1')
  const stats = page.getByRole('region', { name: 'Campaign Statistics' })
  const question = page.getByRole('alertdialog')
  await stats.getByText('too many to believe').waitFor()

  await button(stats, 'They really are dead').click()
  await button(question, 'Suppress them').click()
  await button(stats, 'Pause').or(button(stats, 'Resume')).waitFor({ state: 'detached' })
  await button(stats, 'Undo bounces').click()
  await button(question, 'Undo bounces').click()
  await page.getByText('20 addresses reinstated').waitFor()
  t.same(await office.context.db.selectFrom('subscribers').select('status').distinct().execute(), [
    { status: 'active' },
  ])
})

t.test('Settings shows the address to paste, the link to confirm, and the last event', async (t) => {
  const page = await openOffice(t, browser, office, '/admin/settings?section=system')
  const card = page.getByRole('region', { name: 'Bounces from Amazon SES' })
  await card.getByText('Last event: none yet').waitFor()
  const address = new URL((await card.getByLabel('Address to paste').inputValue()).replace('SECRET', secret))

  const SubscribeURL = 'https://sns.eu-west-1.amazonaws.com/?Action=ConfirmSubscription'
  await fetch(address.origin + address.pathname, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${address.username}:${address.password}`)}` },
    body: JSON.stringify({ Type: 'SubscriptionConfirmation', SubscribeURL }),
  })
  t.equal(await card.getByRole('link', { name: 'Confirm the subscription' }).getAttribute('href'), SubscribeURL)
  t.equal(await card.locator('time').count(), 1)
  t.notMatch(await page.content(), secret)
  t.same(await accessibilityFaults(page), [])
})
