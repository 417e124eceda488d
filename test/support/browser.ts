import { once } from 'node:events'
import { AxeBuilder } from '@axe-core/playwright'
import { chromium } from 'playwright-core'
import tap from 'tap'

const offlineFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
]

/** What Chromium logs by itself when a request is refused, for a test to allow. */
export const failedRequest = /^Failed to load resource/

export async function launchBrowser(t) {
  const executablePath = process.env.CIPHER_CHROMIUM
  if (!executablePath) throw new Error('Set CIPHER_CHROMIUM to a Chromium, or run the tests with npm test.')
  const browser = await chromium.launch({ executablePath, args: offlineFlags })
  t.teardown(() => browser.close())
  return browser
}

/**
 * A page in a fresh profile. The test fails if it logs an error that `allow` does not match, throws, or asks for
 * anything beyond loopback. Other options are Playwright's, for a context.
 */
export async function openPage(t, browser, { allow = [], ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options })
  const faults = []
  context.on('console', (message) => {
    const isFault = message.type() === 'error' && !allow.some((pattern) => pattern.test(message.text()))
    if (isFault) faults.push(`${message.text()} (${message.location().url})`)
  })
  context.on('weberror', (failure) => faults.push(String(failure.error())))
  await context.route(
    ({ hostname }) => !['localhost', '127.0.0.1', '[::1]'].includes(hostname),
    (route) => {
      faults.push(`A request for ${route.request().url()}`)
      return route.abort()
    },
  )
  t.teardown(async () => {
    await context.close()
    // A throw here would skip the other teardowns, and leave a server running. `t` takes no more assertions by now.
    if (faults.length > 0) tap.fail(`The page misbehaved in "${t.name}"`, { faults })
  })
  return context.newPage()
}

/** Opens a public page and waits until React has taken it over. */
export async function visit(page, url) {
  const response = await page.goto(url)
  await page.locator('[data-hydrated]').waitFor({ state: 'attached' })
  return response
}

/** Each WCAG 2.2 AA rule that the page breaks, with where. */
export async function accessibilityFaults(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']
  // A mail's frame may run no script, so axe would wait in it for ever.
  const { violations } = await new AxeBuilder({ page }).exclude('iframe[sandbox]').withTags(tags).analyze()
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`)
}

/** Waits for a few real frames, by which time React has answered what went before. It works with the clock stopped. */
export function settle(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) {
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body))
    }
  })
}

/** Stops the page's time, from before it loads. The result moves it on, and waits for the page to answer. */
export async function stopClock(page) {
  const now = Date.now()
  await page.clock.install({ time: now - 600_000 })
  await page.clock.pauseAt(now)
  return async (milliseconds) => {
    await settle(page)
    await page.clock.runFor(milliseconds)
    await settle(page)
  }
}

export async function scrollPage(page, top) {
  await page.evaluate((top) => scrollTo(0, top), top)
  await settle(page)
}

/** Passes once the text is on show, exactly as it is given, in a page or a part of one. */
export async function shows(t, scope, text) {
  const found = scope.getByText(text, { exact: true }).filter({ visible: true }).first()
  await t.resolves(found.waitFor(), `shows ${text}`)
}

/** Answers the page's next such call in the server's place: with a status and a body, or with a dead network. */
export function answerOnce(page, pattern, status, json = {}) {
  return page.route(pattern, (route) => (status ? route.fulfill({ status, json }) : route.abort()), { times: 1 })
}

/** Keeps the page's next such call waiting until the result is called. */
export async function holdOnce(page, pattern) {
  const holding = new AbortController()
  const released = once(holding.signal, 'abort')
  await page.route(pattern, (route) => released.then(() => route.continue()), { times: 1 })
  return () => holding.abort()
}
