import t from 'tap'
import {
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
import { button, legalPaths, link, pastThePopup, phone, queryRow, servicePaths } from '../support/site.ts'
import { until } from '../support/until.ts'

const server = await startServer(t)
const { url } = server
const browser = await launchBrowser(t)
const open = (t, options = {}) => openPage(t, browser, { ...pastThePopup(url), ...options })
const scrolled = (page) => page.evaluate(() => scrollY)
const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name)
const targetsOf = (scope) => scope.getByRole('link').evaluateAll((links) => links.map((a) => a.getAttribute('href')))

t.test('the home page keeps its timings', async (t) => {
  const page = await open(t, { viewport: { width: 1280, height: 1000 } })
  const pass = await stopClock(page)
  await visit(page, url)
  const headline = () => page.locator('h1 span').textContent()
  const statistics = () => page.locator('main dl').first().locator('dd').allTextContents()
  const highlighted = () => targetsOf(page.getByLabel('Our services').locator('li:has([data-highlighted])'))

  await pass(1190)
  t.same([await statistics(), await highlighted()], [['0+', '0K+', '0.0%'], []])
  await pass(310)
  t.same(await highlighted(), [servicePaths[0]])
  await pass(710)
  t.match((await statistics())[0], /^4(6[5-9]|70)\+$/, 'halfway, a quartic ease-out has reached 94%')
  await pass(1280)
  t.same([await statistics(), await headline()], [['500+', '15K+', '99.8%'], 'Operational Excellence'])
  await pass(10)
  t.equal(await headline(), 'Risk Management')
  await pass(1000)
  t.same(await highlighted(), [servicePaths[1]])

  await button(page, 'Pause animation').click()
  await pass(4000)
  t.same([await headline(), await highlighted()], ['Risk Management', [servicePaths[1]]])
  await button(page, 'Resume animation').click()

  const hideTab = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  await hideTab(true)
  await pass(4000)
  t.equal(await headline(), 'Risk Management', 'it rests in a hidden tab')
  await hideTab(false)
  await scrollPage(page, 1000)
  await pass(3600)
  t.equal(await headline(), 'Risk Management', 'and off screen')
  t.equal(await page.getByLabel('What we help with').locator('[data-highlighted]').textContent(), 'Secure Code Review')

  await page.getByText('Average breach cost').scrollIntoViewIfNeeded()
  await shows(t, page, '$0.00M')
  await pass(2050)
  await shows(t, page, '$4.45M')
})

t.test('the bar blurs past 10 px, and Back to top appears past 200', async (t) => {
  const page = await open(t)
  await visit(page, url)
  const backToTop = button(page, 'Back to top')
  for (const [top, isBlurred, hasButton] of [
    [10, false, false],
    [11, true, false],
    [200, true, false],
    [201, true, true],
  ]) {
    await scrollPage(page, top)
    const filter = await styleOf(page.getByRole('banner'), 'backdropFilter')
    t.same([filter.includes('blur'), await backToTop.isVisible()], [isBlurred, hasButton], `at ${top}`)
  }
  await backToTop.click()
  await t.resolves(until(async () => (await scrolled(page)) === 0))
})

t.test('the desktop navigation works from the keyboard, and each page opens at its top', async (t) => {
  const page = await open(t)
  await visit(page, `${url}/about`)
  await page.keyboard.press('Tab')
  t.equal(await page.locator(':focus').textContent(), 'Skip to content')
  t.equal(await styleOf(page.locator(':focus'), 'outlineStyle'), 'solid')

  await button(page, 'Services').press('Enter')
  t.same(await targetsOf(page.locator('#services-menu')), [...servicePaths, '/services'])
  await page.keyboard.press('Escape')
  t.same(await targetsOf(page.locator('#services-menu')), [])

  await scrollPage(page, 900)
  for (const key of ['Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await page.getByRole('heading', { level: 1, name: 'DevSecOps' }).waitFor()
  t.same([await page.title(), await scrolled(page)], ['DevSecOps | Cipher', 0])
  t.equal(await page.locator('link[rel=canonical]').getAttribute('href'), `${url}/services/devsecops`)
  t.equal(await page.locator(':focus').getAttribute('id'), 'main')
})

t.test('on a phone, a link closes the menu and a call is counted', async (t) => {
  const page = await open(t, { viewport: phone })
  await visit(page, url)
  const menu = page.locator('#mobile-menu')
  await button(page, 'Toggle menu').click()
  t.equal(await styleOf(menu, 'maxHeight'), '600px')
  t.same(await targetsOf(menu), ['/', ...servicePaths, '/services', '/about', '/careers', '/blog', '/contactus'])
  await link(menu, 'Careers').click()
  t.equal(await link(page, 'Apply Now').getAttribute('href'), 'mailto:sales@example.com?subject=Career%20Application')
  t.notOk(await menu.isVisible())

  // The click is kept from the machine's own dialler.
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()))
  t.equal(await link(page, 'Call us').getAttribute('href'), 'tel:+14165550100')
  await link(page, 'Call us').click()
  t.has(await until(() => queryRow(server, 'select * from daily_events')), { name: 'phone_call_click', count: 1 })
})

t.test('the phone menu closes when the focus leaves it, and on Back', async (t) => {
  const page = await open(t, { viewport: phone })
  await visit(page, url)
  const menu = page.locator('#mobile-menu')
  await button(page, 'Toggle menu').click()
  await link(menu, 'Get Started').press('Tab')
  await t.resolves(menu.waitFor({ state: 'hidden' }))

  await link(page, 'Explore Our Services').click()
  await page.getByRole('heading', { level: 1, name: 'From the first commit' }).waitFor()
  await button(page, 'Toggle menu').click()
  await page.goBack()
  await t.resolves(menu.waitFor({ state: 'hidden' }))
})

t.test('on a phone held sideways, the end of the Services menu can be reached', async (t) => {
  const page = await open(t, { viewport: { width: 844, height: 340 } })
  await visit(page, `${url}/about`)
  await button(page, 'Services').click()
  await link(page.locator('#services-menu'), 'View All Services').click()
  await t.resolves(page.waitForURL('**/services'))
})

t.test('each service shows one tab at a time, by click or by key', async (t) => {
  const page = await open(t)
  const capabilities = [
    [6, 6, 6, 6],
    [4, 4, 4],
    [4, 4, 4, 4],
    [3, 2, 2],
    [5, 7, 4],
  ]
  for (const [index, path] of servicePaths.entries()) {
    await visit(page, url + path)
    const counts = []
    for (const tab of await page.getByRole('tab').all()) {
      if (counts.length > 0) await tab.click()
      counts.push(await page.getByRole('tabpanel').getByRole('listitem').count())
    }
    t.same(counts, capabilities[index], path)
  }
  await page.keyboard.press('ArrowRight')
  t.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Governance Risk & Compliance')
  await page.keyboard.press('End')
  t.equal(await page.locator(':focus').textContent(), 'Cyber Threat Intelligence')
  await link(page.getByRole('contentinfo'), 'Application Security').click()
  await t.resolves(page.getByRole('tab', { name: 'SAST', selected: true }).waitFor())
})

t.test('the blog filters by topic, and an article has its side panel', async (t) => {
  const page = await open(t)
  await visit(page, `${url}/blog`)
  const card = page.getByRole('listitem').filter({ has: link(page, 'Explore DevSecOps') })
  const promised = Number(/(\d+) articles/.exec(await card.textContent())[1])
  await link(card, 'Explore DevSecOps').click()
  await shows(t, page, 'DevSecOps articles')
  t.equal(await page.getByRole('article').count(), promised)

  const release = await holdOnce(page, '**/api/pages/blog/*')
  await page.getByRole('link', { name: 'From Idea to Launch' }).click()
  await shows(t, page, 'Loading article...')
  release()
  const panel = page.getByRole('navigation', { name: 'In This Article' })
  const active = () => panel.locator('[aria-current]').textContent()
  t.same([await active(), await scrolled(page)], ['Introduction', 0])
  t.match(await panel.textContent(), /From Idea to Launch.*Cipher Security Team.*Process.*2025.*\d min read/)
  t.same(await page.getByLabel('Steps').locator('h2').allTextContents(), [
    'Security Assessment & Discovery',
    'Vulnerability Assessment & Testing',
    'Remediation & Security Enhancement',
    'DevSecOps',
    'Ongoing Security Monitoring',
  ])

  await link(panel, 'DevSecOps').click()
  await until(async () => Math.abs((await page.locator('#section-devsecops').boundingBox()).y - 100) < 1)
  const top = await scrolled(page)
  await scrollPage(page, top - 47)
  t.equal(await active(), 'DevSecOps')
  await scrollPage(page, top - 53)
  t.equal(await active(), 'Remediation & Security Enhancement')

  for (const width of [1024, 1023]) {
    await page.setViewportSize({ width, height: 800 })
    t.equal(await panel.isVisible(), width === 1024, `at ${width} px`)
  }
})

t.test('the legal pages are dated, name the sales address and have no footer', async (t) => {
  const page = await open(t)
  for (const path of legalPaths) {
    await visit(page, url + path)
    await shows(t, page, `Last updated: ${path === '/privacy-policy' ? 'April 11, 2025' : 'December 30, 2024'}`)
    t.equal(await link(page, 'sales@example.com').first().getAttribute('href'), 'mailto:sales@example.com')
    t.notMatch(await page.getByRole('main').innerText(), /[{}]/)
    t.equal(await page.getByRole('contentinfo').count(), 0)
  }
})

t.test('every dead end has a way out', async (t) => {
  const page = await open(t, { allow: [failedRequest, /^404/, /Failed to fetch/] })
  const logged = page.waitForEvent('console', (message) => message.text() === '404: no page at /no/such/page')
  await visit(page, `${url}/no/such/page`)
  await t.resolves(logged, 'the path is logged')
  await link(page, 'Return to Home').click()
  await shows(t, page, 'Explore Our Services')

  await visit(page, `${url}/blog/nothing`)
  await shows(t, page, "We couldn't find the post you're looking for.")
  await answerOnce(page, '**/api/pages/blog', null)
  await link(page, 'Back to Blog').click()
  await button(page, 'Try Again').click()
  await shows(t, page, 'Featured Security Analysis')
})

t.test('cards enter when they are scrolled to, and lift under the pointer', async (t) => {
  const page = await open(t)
  await visit(page, `${url}/services`)
  await settle(page)
  const [first, last] = [page.getByRole('article').first(), page.getByRole('article').last()]
  t.equal(await styleOf(first, 'animationName'), 'none', 'what is already painted does not blink')
  await last.hover()
  await t.resolves(until(async () => (await styleOf(last, 'translate')) === '0px -4px'))
  t.equal(await styleOf(last, 'animationDuration'), '0.8s')
})

t.test('Back to top never covers the RSS link', async (t) => {
  const page = await open(t, { reducedMotion: 'reduce' })
  await visit(page, url)
  for (const width of [375, 768, 1280, 1440, 1536]) {
    await page.setViewportSize({ width, height: 800 })
    await scrollPage(page, 100_000)
    const [rss, round] = [await link(page, 'RSS').boundingBox(), await button(page, 'Back to top').boundingBox()]
    t.ok(rss.x + rss.width <= round.x, `at ${width} px`)
  }
})

t.test('a page that failed offline loads once the network is back', async (t) => {
  const page = await open(t, { allow: [failedRequest, /dynamically imported module/] })
  const bar = page.getByRole('navigation', { name: 'Main' })
  async function failToOpen(name) {
    await page.context().setOffline(true)
    await link(bar, name).click()
    await shows(t, page, 'This page did not load')
  }
  await visit(page, url)
  await failToOpen('About')
  await page.context().setOffline(false)
  await shows(t, page, 'A small firm, on purpose')

  await page.locator('[data-hydrated]').waitFor()
  await failToOpen('Careers')
  await page.goBack()
  await shows(t, page, 'A small firm, on purpose')
  await page.context().setOffline(false)
  await link(bar, 'Careers').click()
  await shows(t, page, 'Apply Now')
})
