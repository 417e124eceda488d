import t from 'tap'
import { hour, second } from '../../client/shared/durations.ts'
import { newsletterMessages } from '../../client/shared/newsletter.ts'
import {
  accessibilityFaults,
  answerOnce,
  failedRequest,
  holdOnce,
  launchBrowser,
  openPage,
  settle,
  shows,
  visit,
} from '../support/browser.ts'
import { startServer } from '../support/cli.ts'
import { outboxMailTo } from '../support/outbox.ts'
import { button, isOnScreen, link, pastThePopup, phone, queryRow, subscriberOf } from '../support/site.ts'
import { until } from '../support/until.ts'

const server = await startServer(t)
const browser = await launchBrowser(t)
const thanks = 'Thank you! Your message has been sent successfully.'
const message = 'Is a < b? Ask <ann@example.com>.\nThanks'

async function openForm(t, options = {}) {
  const page = await openPage(t, browser, options)
  await visit(page, `${server.url}/contact-us`)
  const form = page.getByRole('form', { name: 'Book a call' })
  const field = (name) => form.getByLabel(name, { exact: true })
  const send = () => button(form, 'Send Message').click()
  async function write(email = 'ann@example.com', text = message) {
    await field('Email').fill(email)
    await field('Message').fill(text)
    await field('I agree to the Privacy Policy.').check()
  }
  return { page, form, field, send, write }
}

t.test('each rule has its message', async (t) => {
  const { page, form, field, send, write } = await openForm(t)
  const problems = () => form.getByRole('alert').getByRole('listitem').allTextContents()
  await send()
  t.same(await problems(), ['Email is required.', 'Message is required.', 'You must agree to the Privacy Policy.'])
  t.equal(await page.locator(':focus').getAttribute('role'), 'alert')
  t.same(await accessibilityFaults(page), [])

  await write('ann@example', '<b>Too short</b>')
  await send()
  t.same(await problems(), ['Email format is invalid.', 'Message must be at least 10 characters.'])
  t.same(
    [await field('Email').getAttribute('maxlength'), await field('Message').getAttribute('maxlength')],
    ['255', '2000'],
  )

  await link(form, 'Manage your preferences').click()
  await t.resolves(page.waitForURL('**/subscription-management'))
})

t.test('a long paste is kept whole and refused, and markup is shown before it is removed', async (t) => {
  const { page, form, field, send, write } = await openForm(t, { permissions: ['clipboard-write'] })
  await write('long@example.com', '')
  await page.evaluate(() => navigator.clipboard.writeText(`${'x'.repeat(2100)} The end.`))
  await field('Message').press('ControlOrMeta+v')
  await shows(t, form, '2,109 / 2,000')
  await shows(t, form, 'Too long by 109. Please shorten it.')
  await send()
  await shows(t, form, 'Message must be under 2000 characters.')
  t.match(await field('Message').inputValue(), /The end\.$/)

  await field('Message').fill('Your login runs <img src=x onerror=alert(1)> as it is.')
  await shows(t, form.getByRole('listitem'), '<img src=x onerror=alert(1)>')
  t.same(await accessibilityFaults(page), [])
  await button(form, 'Keep it, in square brackets').click()
  t.equal(await field('Message').inputValue(), 'Your login runs [img src=x onerror=alert(1)] as it is.')
  t.equal(await form.getByText('will be removed').count(), 0)
})

t.test('a message outlasts a look at another page and a reload, until it is sent', async (t) => {
  const { page, form, field, send, write } = await openForm(t)
  await write('cy@example.com')
  await link(page.getByRole('contentinfo'), 'Privacy Policy').click()
  await form.waitFor({ state: 'detached' })
  await page.goBack()
  t.equal(await field('Message').inputValue(), message)
  await visit(page, page.url())
  t.same([await field('Email').inputValue(), await field('Message').inputValue()], ['cy@example.com', message])
  await shows(t, form, `${message.length} / 2,000`)

  await page.route('**/api/contact', (route) => route.fulfill({ status: 201, json: { success: true } }))
  await field('I agree to the Privacy Policy.').check()
  await send()
  await shows(t, form, '0 / 2,000')
  await visit(page, page.url())
  t.equal(await field('Message').inputValue(), '')
})

t.test('on a phone, each refusal comes into view', async (t) => {
  const { page, form, send, write } = await openForm(t, { viewport: phone })
  for (const attempt of ['the first', 'the same again']) {
    await send()
    await settle(page)
    t.ok(await isOnScreen(form.getByRole('alert')), attempt)
  }

  await page.evaluate(() => localStorage.setItem('cipher:contact-sent', Array(3).fill(Date.now()).join(' ')))
  await write()
  await send()
  await settle(page)
  t.ok(await isOnScreen(form.getByText('Too many submissions')))
})

t.test('a message is stored and mailed, and the ticked box signs the sender up', async (t) => {
  const { page, form, field, send, write } = await openForm(t)
  await write()
  await form.getByLabel('Name').fill('Ann')
  await form.getByLabel('Subscribe me').check()
  const release = await holdOnce(page, '**/api/contact')
  await send()
  t.ok(await button(form, 'Sending...').isDisabled())
  release()

  await shows(t, form, thanks)
  await shows(t, form, newsletterMessages.checkInbox)
  t.same([await field('Email').inputValue(), await field('Message').inputValue()], ['', ''])
  t.has(queryRow(server, 'select * from submissions'), { name: 'Ann', email: 'ann@example.com', message })
  t.match((await outboxMailTo(server.dataDir, 'sales@example.com')).text, 'Is a < b?')
  t.has(subscriberOf(server, 'ann@example.com'), { status: 'pending', source: 'contact_form' })
})

t.test('a failure keeps what was typed', async (t) => {
  const { page, form, field, send, write } = await openForm(t, { allow: [failedRequest] })
  await write('bo@example.com')
  await form.getByLabel('Subscribe me').check()
  for (const [status, body, text] of [
    [400, { errors: ['One', 'Two'], error: 'Other' }, 'Submission failed. HTTP 400 Bad Request: One, Two'],
    [429, { error: 'Slow down' }, 'Submission failed. HTTP 429 Too Many Requests: Slow down'],
    [502, {}, 'Submission failed. HTTP 502 Bad Gateway'],
    [
      null,
      {},
      'Network error. Could not connect to the server. This may be a CORS issue, server is down, or network connectivity problem.',
    ],
  ]) {
    await answerOnce(page, '**/api/contact', status, body)
    await send()
    await shows(t, form, text)
    t.equal(await field('Message').inputValue(), message)
  }
  t.equal(subscriberOf(server, 'bo@example.com'), undefined)

  t.comment('neither a lost cookie nor a failed sign-up spoils the message')
  await page.context().clearCookies()
  await answerOnce(page, '**/api/newsletter/subscribe', 500)
  const logged = page.waitForEvent('console', (entry) => entry.text().startsWith('Newsletter sign-up failed'))
  await send()
  await logged
  await shows(t, form, thanks)
  t.equal(await form.getByRole('alert').count(), 0)
})

t.test('a message whose answer never comes times out, and sending it again stores it once', async (t) => {
  const { page, form, send, write } = await openForm(t)
  await page.clock.install()
  const stored = () =>
    queryRow(server, 'select count(*) as count from submissions where email = ?', 'di@example.com').count
  await page.route('**/api/contact', (route) => route.fetch(), { times: 1 })
  await write('di@example.com')
  await send()
  await until(() => stored() === 1)
  await page.clock.fastForward(30 * second)
  await shows(t, form, /^Network error\. The server did not answer in time/)
  await send()
  await shows(t, form, thanks)
  t.equal(stored(), 1)
})

t.test('the browser allows a message every 30 seconds, and three in an hour', async (t) => {
  const { page, form, send, write } = await openForm(t)
  const blocked = '⚠️ Too many submissions. Please try again in 1 hour.'
  const start = Date.now()
  await page.route('**/api/contact', (route) => route.fulfill({ status: 201, json: { success: true } }))
  for (const [after, text] of [
    [0, thanks],
    [29 * second, 'Please wait at least 30 seconds between submissions.'],
    [30 * second, thanks],
    [60 * second, thanks],
    [60 * second + hour, blocked],
    [61 * second + hour, thanks],
  ]) {
    await page.clock.setFixedTime(start + after)
    await write()
    await send()
    await shows(t, form, text)
    if (text !== blocked) continue
    await visit(page, page.url())
    await shows(t, form, blocked)
  }
})

t.test('a program that fills in every field is thanked and ignored', async (t) => {
  const { form, send, write } = await openForm(t)
  // The tests above have used up the hour's three messages.
  queryRow(server, 'delete from quota_uses returning 1')
  await write('robot@example.com')
  await form.locator('[name=website]').evaluate((input) => Object.assign(input, { value: 'example.com' }))
  await send()
  await shows(t, form, thanks)
  t.equal(queryRow(server, 'select id from submissions where email = ?', 'robot@example.com'), undefined)
})

t.test('the service and how the visit began reach the enquiry, through a reload and with nothing stored', async (t) => {
  const own = await startServer(t)
  const page = await openPage(t, browser, pastThePopup(own.url))
  await page.goto(`${own.url}/services/devsecops?utm_campaign=spring`, { referer: 'http://news.example/item' })
  await page.locator('[data-hydrated]').waitFor()
  await link(page.getByRole('main'), 'Book a Call').click()
  const form = page.getByRole('form', { name: 'Book a call' })
  await until(async () => (await form.getByLabel('Service').inputValue()) === 'devsecops')
  const stored = () => [Object.keys(localStorage), Object.keys(sessionStorage)]
  t.same(await page.evaluate(stored), [['cipher:popup-shown'], []])

  await form.getByLabel('Email', { exact: true }).fill('lead@example.com')
  await page.reload()
  await page.locator('[data-hydrated]').waitFor()
  await form.getByLabel('Message', { exact: true }).fill(message)
  await form.getByLabel('I agree to the Privacy Policy.').check()
  await button(form, 'Send Message').click()
  await shows(t, page, thanks)
  t.has(queryRow(own, 'select * from submissions join submission_leads on submission_id = id'), {
    service: 'devsecops',
    landing_page: '/services/devsecops',
    referrer: 'news.example',
    utm_campaign: 'spring',
  })
})
