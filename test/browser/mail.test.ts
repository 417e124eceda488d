import { AxeBuilder } from '@axe-core/playwright'
import t from 'tap'
import { launchBrowser } from '../support/browser.ts'
import { sampleMails } from '../support/sample-mail.ts'

const mails = sampleMails()
const browser = await launchBrowser(t)
const page = await (await browser.newContext()).newPage()

const requested = new Set()
await page.route('**/*', (route) => {
  requested.add(new URL(route.request().url()).pathname.split('/')[1])
  return route.abort()
})

async function show(html, width, colorScheme = 'light') {
  await page.setViewportSize({ width, height: 800 })
  await page.emulateMedia({ colorScheme })
  await page.setContent(html)
}

const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
const cardColour = (frame) => frame.locator('.card').evaluate((card) => getComputedStyle(card).backgroundColor)

t.test('no mail is wider than the screen, even in a client that drops its style sheets', async (t) => {
  for (const [name, { html }] of Object.entries(mails)) {
    for (const width of [320, 375, 800]) {
      await show(html, width)
      t.equal(await overflow(), 0, `${name} at ${width} px`)
    }
    await show(html.replace(/<style>.*?<\/style>/g, ''), 375)
    t.equal(await overflow(), 0, `${name} with inline styles alone`)
  }
  t.same([...requested], ['pictures'], 'nothing is fetched but the author’s own pictures')
})

t.test('a CVE table is a grid on a desktop and labelled lines on a phone, with each id in one piece', async (t) => {
  for (const width of [375, 800]) {
    await show(mails.briefing.html, width)
    const table = page.locator('table.stack')
    t.equal(await table.locator('thead').isVisible(), width === 800)
    t.equal(await table.getByText('Product:').first().isVisible(), width === 375)
    const lines = await table.getByText('CVE-2026-90114').evaluate((cell) => {
      const range = document.createRange()
      range.selectNode(cell.lastChild)
      return range.getClientRects().length
    })
    t.equal(lines, 1)
  }
})

t.test('mail is accessible in both themes', async (t) => {
  for (const theme of ['light', 'dark']) {
    for (const name of ['test', 'digest', 'post', 'confirmation', 'enquiry']) {
      await show(mails[name].html, 375, theme)
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(['wcag2a', 'wcag2aa']).analyze()
      const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
      t.same(faults, [], `${name} in ${theme}`)
    }
  }
})

t.test('mail follows the reader’s theme, unless a preview rewrites its one media query', async (t) => {
  const colours = { light: 'rgb(255, 255, 255)', dark: 'rgb(13, 20, 34)' }
  for (const [theme, other, query] of [
    ['light', 'dark', 'all'],
    ['dark', 'light', 'not all'],
  ]) {
    await show(mails.briefing.html, 800, theme)
    t.equal(await cardColour(page), colours[theme])
    await show(mails.briefing.html.replace('(prefers-color-scheme: dark)', query), 800, theme)
    t.equal(await cardColour(page), colours[other])
  }
})
