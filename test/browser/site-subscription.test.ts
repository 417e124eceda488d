import t from 'tap'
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
import { linkIn, outboxMailTo } from '../support/outbox.ts'
import { button, link, phone, postSignUp, signUpThrough, subscriberOf } from '../support/site.ts'

const browser = await launchBrowser(t)
const networkError = 'Network error. Please check your connection and try again.'
const saved = 'Your preferences have been updated successfully!'

async function lookUp(page, email) {
  const field = page.getByRole('main').getByLabel('Email address')
  await field.fill(email)
  await field.press('Enter')
}

async function leave(page) {
  await button(page, 'Unsubscribe').click()
  await button(page, 'Yes, Unsubscribe').click()
}

t.test('with verification', async (t) => {
  const server = await startServer(t)
  const { url, dataDir } = server
  async function enrol(email) {
    await postSignUp(server, email)
    await fetch(linkIn(await outboxMailTo(dataDir, email), '/newsletter/confirm/'), { method: 'POST' })
    return `${url}/unsubscribe/${subscriberOf(server, email).token}`
  }

  t.test('a typed address is mailed its link, which changes lists and unsubscribes', async (t) => {
    await enrol('ann@example.com')
    const page = await openPage(t, browser, { viewport: phone, allow: [failedRequest] })
    const referrers = []
    page.on('request', (request) => referrers.push(request.headers().referer))
    for (const email of ['stranger@example.com', 'ann@example.com']) {
      await visit(page, `${url}/preferences`)
      await lookUp(page, email)
      await shows(t, page, 'Check Your Inbox')
    }

    const manageLink = linkIn(await outboxMailTo(dataDir, 'ann@example.com', 2), '/subscription-management/')
    await visit(page, manageLink)
    await shows(t, page, 'Active')
    await shows(t, page, /^ActiveSubscribed on \w+ \d+, \d{4}$/)
    await page.getByRole('checkbox', { name: /^General/ }).uncheck()
    await page.getByRole('checkbox', { name: 'DevSecOps' }).check()
    await page.context().clearCookies()
    await button(page, 'Save Preferences').click()
    await shows(t, page, saved)
    t.same(subscriberOf(server, 'ann@example.com').lists, ['devsecops'], 'even after the cookie has run out')
    t.ok((await page.getByText(saved).boundingBox()).y > 72, 'the answer is in sight, below the bar')
    t.same(await accessibilityFaults(page), [])

    await button(page, 'Unsubscribe').click()
    await shows(t, page, /^Are you sure you want to unsubscribe from all newsletters\? This action will remove you/)
    await button(page, 'Cancel').click()
    t.equal(subscriberOf(server, 'ann@example.com').status, 'active')
    await leave(page)
    await shows(t, page, 'Successfully Unsubscribed')
    await shows(t, page, 'ann@example.com')
    t.equal(subscriberOf(server, 'ann@example.com').status, 'unsubscribed')

    await visit(page, manageLink)
    await shows(t, page, 'Already Unsubscribed')
    await link(page, 'Subscribe Again').click()
    const section = page.locator('#newsletter-signup')
    await section.waitFor()
    await settle(page)
    t.equal(await section.getByRole('group').getByRole('checkbox').count(), 6)
    t.equal(Math.round((await section.boundingBox()).y), 100)
    t.notMatch(referrers.join(' '), subscriberOf(server, 'ann@example.com').token)
  })

  t.test('an address in the link fills the field, and nothing is mailed until the button is pressed', async (t) => {
    const page = await openPage(t, browser)
    const writes = []
    page.on('request', (request) => request.method() === 'GET' || writes.push(request.postDataJSON()))
    await visit(page, `${url}/preferences?email=a+b@example.com`)
    await settle(page)
    t.same(writes, [])
    await button(page, 'Load Subscription').click()
    await shows(t, page, 'Check Your Inbox')
    t.same(writes, [{ email: 'a+b@example.com' }])
  })

  t.test('a link that fails asks for the address', async (t) => {
    const page = await openPage(t, browser, { allow: [failedRequest] })
    for (const [status, text] of [
      [404, 'Invalid or expired link. Please enter your email address manually.'],
      [500, 'Please enter your email address to manage your subscription.'],
      [null, 'Network error. Please enter your email address manually.'],
    ]) {
      if (status !== 404) await answerOnce(page, '**/token/*', status)
      await visit(page, `${url}/unsubscribe/nothing`)
      await shows(t, page, text)
      await shows(t, page, 'Load Subscription')
    }
  })

  t.test('leaving needs no JavaScript', async (t) => {
    const page = await openPage(t, browser, { javaScriptEnabled: false })
    await page.goto(await enrol('bo@example.com'))
    await page.locator('noscript button').press('Enter')
    await shows(t, page, 'You have been unsubscribed from all our newsletters.')
    t.equal(subscriberOf(server, 'bo@example.com').status, 'unsubscribed')
  })
})

t.test('without verification', async (t) => {
  const server = await startServer(t, { env: { CIPHER_VERIFY_SUBSCRIBERS: 'false' } })
  const pageUrl = `${server.url}/subscription-management`

  t.test('a sign-up is active at once, and the address alone manages it', async (t) => {
    const email = 'a+news@example.com'
    const page = await openPage(t, browser, { allow: [failedRequest] })
    await visit(page, pageUrl)
    await signUpThrough(page.getByRole('contentinfo'), email)
    t.ok(await button(page, 'Subscribed!').isDisabled())

    await lookUp(page, 'a@')
    await shows(t, page, 'Please enter a valid email address')
    await lookUp(page, 'a@example.com')
    await shows(t, page, 'Email Not Found')
    await shows(t, page, 'Email address not found in our subscriber list')
    t.equal(await link(page, 'Sign Up for the Newsletter').getAttribute('href'), '/#newsletter-signup')

    for (const query of [email, encodeURIComponent(email)]) {
      await visit(page, `${server.url}/preferences?email=${query}`)
      await shows(t, page, email)
    }
    await page.getByRole('checkbox', { name: /^General/ }).uncheck()
    await button(page, 'Save Preferences').click()
    await shows(t, page, saved)
    t.same([subscriberOf(server, email).status, subscriberOf(server, email).lists], ['active', []])
    await shows(t, page, 'Paused')
    await leave(page)
    await shows(t, page, 'Successfully Unsubscribed')
  })

  t.test("after Change email, the first link's token is not used for the second address", async (t) => {
    const emails = ['first@example.com', 'second@example.com']
    for (const email of emails) await postSignUp(server, email)
    const page = await openPage(t, browser)
    await visit(page, `${pageUrl}/${subscriberOf(server, emails[0]).token}`)
    await button(page, 'Change email').click()
    t.equal(await page.locator(':focus').getAttribute('name'), 'email')
    await lookUp(page, emails[1])
    await leave(page)
    await shows(t, page, 'Successfully Unsubscribed')
    t.same(
      emails.map((email) => subscriberOf(server, email).status),
      ['active', 'unsubscribed'],
    )
  })

  t.test('each wait and each failure has its words', async (t) => {
    const email = 'cy@example.com'
    await postSignUp(server, email)
    const page = await openPage(t, browser, { allow: [failedRequest] })
    const acts = {
      load: () => lookUp(page, email),
      save: () => button(page, 'Save Preferences').click(),
      leave: () => leave(page),
    }
    async function prepare(act) {
      await visit(page, act === 'load' ? pageUrl : `${pageUrl}?email=${email}`)
      if (act !== 'load') await button(page, 'Save Preferences').waitFor()
    }

    for (const [act, status, text, error] of [
      ['load', 500, 'Failed to load subscription data'],
      ['load', null, networkError],
      ['save', 500, 'Failed to update preferences'],
      ['save', 400, 'Not today', 'Not today'],
      ['save', null, 'Network error. Please try again.'],
      ['leave', 404, 'Subscription not found or already unsubscribed.'],
      ['leave', 409, 'This email address is already unsubscribed from our newsletters.', 'already unsubscribed'],
      ['leave', 500, 'Failed to unsubscribe. Please try again.'],
      ['leave', null, networkError],
    ]) {
      await prepare(act)
      await answerOnce(page, '**/api/newsletter/**', status, { error })
      await acts[act]()
      await shows(t, page, text)
    }

    await prepare('load')
    const waits = {
      load: 'Loading your subscription...',
      save: 'Processing...',
      leave: 'Processing unsubscribe request...',
    }
    for (const [act, text] of Object.entries(waits)) {
      const release = await holdOnce(page, '**/api/newsletter/**')
      await acts[act]()
      await shows(t, page, text)
      release()
    }
    await shows(t, page, 'Successfully Unsubscribed')
  })
})
