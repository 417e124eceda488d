import lighthouse from 'lighthouse'
import { chromium } from 'playwright-core'
import { steppedPostSlug } from '../../client/content/blog.ts'
import { ensureChromium } from '../setup/chromium.js'
import type { Figure } from './figure.ts'
import { freePort } from './harness.ts'

const pages = {
  home: '/',
  service: '/services/application-security',
  article: `/blog/${steppedPostSlug}`,
  contact: '/contactus',
}
const goals = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 }

/** With Lighthouse's defaults: a mid-range phone on a slow 4G connection. */
export async function lighthouseScores(url: string): Promise<Figure[]> {
  const port = await freePort()
  const executablePath = await ensureChromium()
  const browser = await chromium.launch({ executablePath, args: [`--remote-debugging-port=${port}`] })
  try {
    const figures: Figure[] = []
    for (const [page, path] of Object.entries(pages)) {
      const report = await lighthouse(url + path, { port, onlyCategories: Object.keys(goals) })
      for (const [category, goal] of Object.entries(goals)) {
        const value = Math.round((report?.lhr.categories[category]?.score ?? 0) * 100)
        const name = `Lighthouse ${category}, ${page} page`
        figures.push({ name, value, unit: 'points', goal: `at least ${goal}`, met: value >= goal })
      }
    }
    return figures
  } finally {
    await browser.close()
  }
}
