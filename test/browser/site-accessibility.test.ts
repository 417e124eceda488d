import t from 'tap'
import {
  accessibilityFaults,
  failedRequest,
  launchBrowser,
  openPage,
  shows,
  stopClock,
  visit,
} from '../support/browser.ts'
import { startServer } from '../support/cli.ts'
import { articlePaths, button, link, pastThePopup, phone, publicPaths } from '../support/site.ts'

const { url } = await startServer(t)
const browser = await launchBrowser(t)
const open = (t, options) => openPage(t, browser, { ...pastThePopup(url), reducedMotion: 'reduce', ...options })
// The first two articles have both layouts and every kind of block between them.
const routes = [...publicPaths.filter((path) => articlePaths.indexOf(path) < 2), '/subscription-management']
const deadEnds = ['/nothing', '/blog/nothing', '/newsletter/confirm/nothing']

t.test('every route hydrates cleanly, passes axe and fits a narrow phone', async (t) => {
  for (const paths of [routes, deadEnds]) {
    const page = await open(t, { allow: paths === deadEnds ? [failedRequest, /^404/] : [] })
    for (const path of paths) {
      await page.setViewportSize({ width: 1280, height: 800 })
      await visit(page, url + path)
      t.same(await accessibilityFaults(page), [], path)
      await page.setViewportSize({ width: 320, height: 640 })
      t.same(await page.locator('h1, h2, h3, p, li, dd, a, button, input').evaluateAll(cutOff), [], `${path} at 320 px`)
    }
  }
})

/** The layout clips what is too wide, so a scroll bar would never give it away. */
function cutOff(elements) {
  const isCut = (element) => element.getBoundingClientRect().left + element.scrollWidth > innerWidth + 1
  return elements
    .filter((element) => !element.matches('.sr-only') && isCut(element))
    .map((element) => element.outerHTML)
}

t.test('the menus and the popup pass axe', async (t) => {
  const page = await open(t)
  await visit(page, url + articlePaths[0])
  await button(page, 'Services').click()
  t.same(await accessibilityFaults(page), [])
  await page.setViewportSize(phone)
  await button(page, 'Get the Newsletter').click()
  t.same(await accessibilityFaults(page), [])
  await page.keyboard.press('Escape')
  await visit(page, url)
  await button(page, 'Toggle menu').click()
  t.same(await accessibilityFaults(page), [])
})

t.test('with reduced motion nothing moves, and the statistics are final', async (t) => {
  const page = await open(t)
  const pass = await stopClock(page)
  await visit(page, url)
  await pass(100)
  await shows(t, page, '99.8%')
  await pass(4000)
  await shows(t, page, 'Operational Excellence')
  await page.getByText('Average breach cost').scrollIntoViewIfNeeded()
  await pass(100)
  await shows(t, page, '$4.45M')
  t.same(await page.evaluate(() => document.getAnimations().flatMap(({ animationName }) => animationName ?? [])), [])
})

t.test('without JavaScript everything can be read and reached', async (t) => {
  const page = await open(t, { javaScriptEnabled: false, reducedMotion: 'no-preference' })
  await page.goto(url)
  for (const text of ['500+', '15K+', '99.8%', '$4.45M', '75%', '287', '4:1']) await shows(t, page, text)
  await button(page, 'Services').focus()
  await page.locator('#services-menu a').first().press('Enter')
  await page.waitForURL('**/application-security')
  t.equal(await page.getByRole('tabpanel').count(), 4)

  await page.setViewportSize(phone)
  await link(page, 'Security Blog').press('Enter')
  await link(page, 'Explore DevSecOps').press('Enter')
  await shows(t, page, 'DevSecOps articles')

  await page.goto(`${url}/contactus`)
  await shows(t, page, 'This form needs JavaScript. You can also write to sales@example.com.')
  t.ok(await button(page, 'Send Message').isDisabled())
})
