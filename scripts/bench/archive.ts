import { join } from 'node:path'
import { type Briefing, plainText } from '../../client/shared/briefing.ts'
import { day } from '../../client/shared/durations.ts'
import { storeEntry } from '../../server/services/archive/entry.ts'
import { passagesIn } from '../../server/services/briefings/layout/view.ts'
import { transact } from '../../server/transact.ts'
import { inContext } from './context.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, percentile, runCipher, type Settings, startServer } from './harness.ts'

const days = 3653
const samples = 60
const dateOf = (number: number): string => new Date(Date.UTC(2016, 0, 1) + number * day).toISOString().slice(0, 10)

/** No path is asked for twice, so that none comes from the cache. */
const requests: Record<string, (sample: number) => string> = {
  'A page of the list': (sample) => `/briefings?page=${2 + 3 * sample}`,
  'A briefing': (sample) => `/briefings/${dateOf(60 * sample)}`,
  'A search for a CVE id': (sample) => `/briefings?q=CVE-2026-${10_000 + 60 * sample}`,
  'A search for words that all contain': (sample) => `/briefings?q=the+attack&page=${1 + sample}`,
}

export function benchArchive(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const env = { CIPHER_DATA_DIR: folder }
    await fillArchive(env, join(folder, 'brief.docx'))
    const server = await startServer(env)
    try {
      const figures: Figure[] = []
      const baseline = { name: '/healthz', value: await time(() => `${server.url}/healthz`) }
      for (const [what, path] of Object.entries(requests)) {
        const value = await time((sample) => server.url + path(sample))
        const name = `${what}, of ten years' briefings, uncached, 95th percentile`
        figures.push({ name, value, unit: 'ms', baseline, goal: '50 or less', met: value <= 50 })
      }
      return figures
    } finally {
      await server.stop()
    }
  })
}

/** Each day's briefing is the sample three times over, with a CVE id of its own. */
async function fillArchive(env: Settings, file: string): Promise<void> {
  await runCipher(['seed'], env)
  await runCipher(['cti', 'template', file], env)
  await runCipher(['cti', 'send', file, '--lists', 'general'], env)
  const sample: Briefing = JSON.parse((await runCipher(['cti', 'parse', file, '--json'], env)).stdout)
  const sections = [sample.sections, sample.sections, sample.sections].flat()
  const text = passagesIn(sections).map(plainText).filter(Boolean).join('\n')

  await inContext(env, (context) =>
    transact(context, async (context) => {
      for (let number = 0; number < days; number++) {
        const placing = {
          content_key: `bench:${number}`,
          campaign_id: 1,
          state: 'published',
          date: dateOf(number),
        } as const
        const title = `The attack on CVE-2026-${10_000 + number}`
        await storeEntry(context, placing, { ...sample, sections, title }, text)
      }
    }),
  )
}

async function time(url: (sample: number) => string): Promise<number> {
  const times: number[] = []
  for (let sample = 0; sample < samples; sample++) {
    const startedAt = performance.now()
    const response = await fetch(url(sample))
    await response.arrayBuffer()
    times.push(performance.now() - startedAt)
    if (!response.ok) throw new Error(`${url(sample)} answered ${response.status}.`)
  }
  return percentile(times, 95)
}
