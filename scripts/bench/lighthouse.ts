import lighthouse, { type RunnerResult } from 'lighthouse'
import { chromium } from 'playwright-core'
import { steppedPostSlug } from '../../client/content/blog.ts'
import { ensureChromium } from '../setup/chromium.js'
import type { Figure } from './figure.ts'
import { freePort, percentile } from './harness.ts'

const pages = {
  home: '/',
  service: '/services/application-security',
  article: `/blog/${steppedPostSlug}`,
  contact: '/contactus',
}
/** One run's performance score moves by several points with whatever else the machine does. */
const runs = 3
const goals = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 }

/** With Lighthouse's defaults: a mid-range phone on a slow 4G connection. */
export async function lighthouseScores(url: string): Promise<Figure[]> {
  const port = await freePort()
  const executablePath = await ensureChromium()
  const browser = await chromium.launch({ executablePath, args: [`--remote-debugging-port=${port}`] })
  try {
    const figures: Figure[] = []
    for (const [page, path] of Object.entries(pages)) {
      const reports: (RunnerResult | undefined)[] = []
      while (reports.length < runs)
        reports.push(await lighthouse(url + path, { port, onlyCategories: Object.keys(goals) }))
      for (const [category, goal] of Object.entries(goals)) {
        const scores = reports.map((report) => report?.lhr.categories[category]?.score ?? 0)
        const value = Math.round(percentile(scores, 50) * 100)
        const name = `Lighthouse ${category}, ${page} page`
        figures.push({ name, value, unit: 'points', goal: `at least ${goal}`, met: value >= goal })
      }
    }
    return figures
  } finally {
    await browser.close()
  }
}
