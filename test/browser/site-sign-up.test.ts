import t from 'tap'
import { second } from '../../client/shared/durations.ts'
import { newsletterMessages } from '../../client/shared/newsletter.ts'
import {
  accessibilityFaults,
  answerOnce,
  failedRequest,
  holdOnce,
  launchBrowser,
  openPage,
  scrollPage,
  settle,
  shows,
  stopClock,
  visit,
} from '../support/browser.ts'
import { startServer } from '../support/cli.ts'
import { linkIn, outboxMailTo } from '../support/outbox.ts'
import {
  articlePaths,
  button,
  isOnScreen,
  link,
  pastThePopup,
  phone,
  postSignUp,
  queryRow,
  signUpThrough,
  subscriberOf,
} from '../support/site.ts'

const server = await startServer(t)
const { url, dataDir } = server
const browser = await launchBrowser(t)
const { checkInbox } = newsletterMessages
const formOn = (page, source) => page.getByRole('form', { name: `Newsletter sign-up (${source})` })
const confirmLink = async (email, nth) => linkIn(await outboxMailTo(dataDir, email, nth), '/newsletter/confirm/')

t.test('from the form to the inbox, to confirming, to the lists', async (t) => {
  const page = await openPage(t, browser)
  await visit(page, `${url}/#newsletter-signup`)
  const form = formOn(page, 'inline')
  await form.getByLabel('Cloud Security').check()
  const release = await holdOnce(page, '**/subscribe')
  await signUpThrough(form, 'ann@example.com')
  t.ok(await button(form, 'Subscribing...').isDisabled())
  release()
  await shows(t, form, checkInbox)
  t.ok(await button(form, 'Check Your Inbox').isDisabled())
  t.equal(await page.locator(':focus').innerText(), checkInbox)
  t.same(
    [await form.getByLabel('Email address').inputValue(), await form.getByLabel('I agree').isChecked()],
    ['', false],
  )

  await visit(page, await confirmLink('ann@example.com'))
  t.same(await accessibilityFaults(page), [])
  await button(page, 'Confirm Subscription').click()
  await shows(t, page, 'Subscription Confirmed')
  t.has(subscriberOf(server, 'ann@example.com'), {
    status: 'active',
    lists: ['general', 'cloud_security'],
    source: 'inline',
  })
  await link(page, 'Manage Preferences').click()
  t.ok(await page.getByRole('checkbox', { name: 'Cloud Security' }).isChecked())

  await visit(page, await confirmLink('ann@example.com'))
  await shows(t, page, 'Subscription Confirmed')
})

t.test('a mail gateway that opens every link, scripts and all, confirms and unsubscribes nobody', async (t) => {
  await postSignUp(server, 'new@example.com')
  await server.cipher(['blog', 'send', articlePaths[0].slice('/blog/'.length), '--lists', 'general'])
  const mails = [await outboxMailTo(dataDir, 'new@example.com'), await outboxMailTo(dataDir, 'ann@example.com', 2)]
  const links = new Set(
    mails.flatMap((mail) => JSON.stringify([mail.text, mail.headers]).match(/http:\/\/localhost[\w:/.-]*\w/g)),
  )
  t.match([...links].join(' '), /newsletter\/confirm\/.*unsubscribe\//)

  const page = await openPage(t, browser)
  const writes = []
  page.on('request', (request) => request.method() === 'GET' || writes.push(request.url()))
  await page.clock.install()
  for (const address of links) {
    for (const method of ['GET', 'HEAD']) await fetch(address, { method })
    await page.goto(address, { waitUntil: 'networkidle' })
    await page.clock.fastForward(60 * second)
    await settle(page)
  }
  t.same(writes, [])
  t.same(
    ['new', 'ann'].map((name) => subscriberOf(server, `${name}@example.com`).status),
    ['pending', 'active'],
  )
})

t.test('an expired link offers a new one, and confirming needs no JavaScript', async (t) => {
  await postSignUp(server, 'late@example.com')
  queryRow(server, 'update confirmations set expires_at = 1 returning 1')
  const page = await openPage(t, browser)
  await visit(page, await confirmLink('late@example.com'))
  await shows(t, page, 'This Link Has Expired')
  await button(page, 'Send a New Link').click()
  await shows(t, page, checkInbox)

  const plain = await openPage(t, browser, { javaScriptEnabled: false })
  await plain.goto(await confirmLink('late@example.com', 2))
  await button(plain, 'Confirm Subscription').press('Enter')
  await shows(t, plain, 'Subscription Confirmed')
  t.equal(subscriberOf(server, 'late@example.com').status, 'active')
})

t.test('on a phone, Enter in the address brings the answer into view', async (t) => {
  const page = await openPage(t, browser, { viewport: phone })
  await visit(page, `${url}/#newsletter-signup`)
  const form = formOn(page, 'inline')
  await form.getByLabel('Email address').fill('cy@example.com')
  await page.keyboard.press('Enter')
  await settle(page)
  t.ok(await isOnScreen(form.getByText('Please agree')))
})

t.test('the footer form has no interests, and names each problem', async (t) => {
  const page = await openPage(t, browser, {
    ...pastThePopup(url),
    allow: [failedRequest, /^Newsletter sign-up failed/],
  })
  await visit(page, `${url}/careers`)
  const form = formOn(page, 'footer')
  t.equal(await form.getByRole('checkbox').count(), 1)
  for (const [email, text] of [
    ['', 'Email is required'],
    ['bo@example.c', 'Please enter a valid email address'],
    ['bo@example.com', 'Please agree to receive newsletters to subscribe'],
  ]) {
    await form.getByLabel('Email address').fill(email)
    await button(form, 'Subscribe to Newsletter').click()
    await shows(t, form, text)
  }
  for (const [status, body, text] of [
    [429, { error: 'Slow down' }, 'Slow down'],
    [500, {}, 'Subscription failed. Please try again.'],
    [null, {}, 'Network error. Please check your connection and try again.'],
    [200, {}, 'Successfully subscribed! Welcome to our newsletter.'],
  ]) {
    await answerOnce(page, '**/subscribe', status, body)
    const sent = page.waitForRequest('**/subscribe')
    await signUpThrough(form, 'bo@example.com')
    await shows(t, form, text)
    t.same(Object.keys((await sent).postDataJSON()), ['email', 'preferences', 'source', 'visit'])
  }
})

t.test('the popup', async (t) => {
  async function arrive(t, path = '/about', options = {}) {
    const page = await openPage(t, browser, { reducedMotion: 'reduce', ...options })
    const pass = await stopClock(page)
    await visit(page, url + path)
    const popup = page.getByRole('dialog')
    const scrollShare = async (share) =>
      scrollPage(page, share * (await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)))
    async function leave() {
      await page.mouse.move(400, 40)
      await page.mouse.move(400, -5)
      await settle(page)
    }
    async function opensOnAnyTrigger() {
      await scrollShare(0.8)
      await leave()
      await pass(31 * second)
      return popup.isVisible()
    }
    return { page, popup, pass, scrollShare, leave, opensOnAnyTrigger }
  }

  t.test('opens after 30 seconds, and only once', async (t) => {
    const { page, popup, pass, opensOnAnyTrigger } = await arrive(t)
    await pass(29_990)
    t.notOk(await popup.isVisible())
    await pass(10)
    await button(popup, 'Close').click()
    await visit(page, `${url}/careers`)
    t.notOk(await opensOnAnyTrigger())
  })

  t.test('opens past half of the page', async (t) => {
    const { popup, scrollShare } = await arrive(t)
    await scrollShare(0.49)
    t.notOk(await popup.isVisible())
    await scrollShare(0.51)
    t.ok(await popup.isVisible())
  })

  t.test('opens when the pointer leaves by the top, and closes 3 seconds after a sign-up', async (t) => {
    const { page, popup, pass, leave, opensOnAnyTrigger } = await arrive(t)
    await leave()
    await signUpThrough(popup, 'cy@example.com')
    await shows(t, popup, checkInbox)
    t.equal(subscriberOf(server, 'cy@example.com').source, 'popup')
    await pass(2990)
    t.ok(await popup.isVisible())
    await pass(10)
    t.notOk(await popup.isVisible())

    await page.evaluate(() => localStorage.removeItem('cipher:popup-shown'))
    t.notOk(await opensOnAnyTrigger(), 'it stays away from a subscriber')
  })

  t.test('stays while an address is corrected', async (t) => {
    const { page, popup, pass, leave } = await arrive(t)
    await leave()
    await signUpThrough(popup, 'di@exmaple.com')
    await shows(t, popup, checkInbox)
    await pass(2000)
    await page.keyboard.press('Shift+Tab')
    await pass(2000)
    t.equal(await popup.count(), 1, 'on the way back to the field')
    await popup.getByLabel('Email address').fill('di@exa')
    await pass(10 * second)
    await signUpThrough(popup, 'di@example.com')
    await shows(t, popup, checkInbox)
    await pass(3 * second)
    t.same([await popup.count(), await page.locator(':focus').getAttribute('id')], [0, 'main'])
  })

  t.test('is a slim bar on a phone, under the menu, until it is asked for', async (t) => {
    const { page, popup, scrollShare } = await arrive(t, '/about', { viewport: phone })
    await scrollShare(0.6)
    t.ok((await popup.boundingBox()).height < 64)
    await button(page, 'Toggle menu').click()
    await t.resolves(link(page.locator('#mobile-menu'), 'Get Started').click({ trial: true }))
    await button(page, 'Toggle menu').click()
    await button(popup, 'Sign Up').click()
    await t.resolves(popup.locator('[name=email]:focus').waitFor())
  })

  t.test('folds out of the way of the keyboard', async (t) => {
    const { page, popup, pass, scrollShare } = await arrive(t, '/about', { viewport: { width: 1440, height: 900 } })
    await scrollShare(1)
    await popup.getByLabel('Email address').fill('half@')
    await page.keyboard.press('Shift')
    const control = button(page.getByRole('contentinfo'), 'Subscribe to Newsletter')
    await control.focus()
    await pass(100)
    const [under, over] = [await control.boundingBox(), await popup.boundingBox()]
    t.ok(under.y + under.height <= over.y)
    await button(popup, 'Sign Up').click()
    t.equal(await popup.getByLabel('Email address').inputValue(), 'half@')
  })

  t.test('opens on request, and gives the focus back', async (t) => {
    const { page } = await arrive(t, articlePaths[0])
    await button(page, 'Get the Newsletter').press('Enter')
    await page.locator('[role=dialog] [name=email]:focus').press('Escape')
    await t.resolves(page.locator('button:focus', { hasText: 'Get the Newsletter' }).waitFor())
  })

  for (const path of ['/contactus', '/subscription-management']) {
    t.test(`stays away from ${path}`, async (t) => t.notOk(await (await arrive(t, path)).opensOnAnyTrigger()))
  }
})
