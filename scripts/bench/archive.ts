import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { rollingCsvPath } from '../../client/shared/archive.ts'
import { type Briefing, plainText, type Section } from '../../client/shared/briefing.ts'
import { day } from '../../client/shared/durations.ts'
import { passagesIn } from '../../client/shared/passages.ts'
import { recheckMilliseconds } from '../../server/http/pages/page-cache.ts'
import { storeEntry } from '../../server/services/archive/entry.ts'
import { withIndicators } from '../../server/services/indicators/attach.ts'
import { emptyHistory, historyAfter } from '../../server/services/indicators/history.ts'
import { sha256 } from '../../server/tokens.ts'
import { transact } from '../../server/transact.ts'
import { inContext } from './context.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, percentile, runCipher, type Settings, startServer } from './harness.ts'

const days = 3653
const samples = 60
const firstDay = Date.now() - (days - 1) * day
const dateOf = (number: number): string => new Date(firstDay + number * day).toISOString().slice(0, 10)

/** No path is asked for twice, so that none comes from the cache. */
const requests: Record<string, (sample: number) => string> = {
  'A page of the list': (sample) => `/briefings?page=${2 + 3 * sample}`,
  'A briefing': (sample) => `/briefings/${dateOf(60 * sample)}`,
  'A STIX bundle': (sample) => `/briefings/${dateOf(60 * sample)}/stix.json`,
  'A search for a CVE id': (sample) => `/briefings?q=CVE-2026-${10_000 + 60 * sample}`,
  'A search for words that all contain': (sample) => `/briefings?q=the+attack&page=${1 + sample}`,
}

export function benchArchive(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const env = { CIPHER_DATA_DIR: folder }
    await fillArchive(env, join(folder, 'brief.docx'))
    const server = await startServer(env)
    try {
      const baseline = { name: '/healthz', value: await time(() => `${server.url}/healthz`) }
      const times: [what: string, value: number][] = []
      for (const [what, path] of Object.entries(requests))
        times.push([what, await time((sample) => server.url + path(sample))])
      times.push(['The rolling CSV', await timeRollingCsv(env, server.url)])
      return times.map(([what, value]): Figure => {
        const name = `${what}, of ten years' briefings, uncached, 95th percentile`
        return { name, value, unit: 'ms', baseline, goal: '50 or less', met: value <= 50 }
      })
    } finally {
      await server.stop()
    }
  })
}

/** Each day's briefing is the sample three times over, with a CVE id and 30 indicators of its own. */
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
        const briefing = await withIndicators(context.config, {
          ...sample,
          sections: [...sections, indicatorsOf(number)],
          title,
        })
        const created_at = Date.parse(placing.date)
        const history = historyAfter(emptyHistory(placing.content_key, created_at), { number: 1, created_at, briefing })
        await storeEntry(context, placing, briefing, text, history)
      }
    }),
  )
}

function indicatorsOf(number: number): Section {
  const lines = Array.from({ length: 10 }, (_, at) => [
    `Command server: c2-${number}-${at}[.]example`,
    `Second stage: hxxps://cdn-${number}[.]example/${at}/agent.msi`,
    `SHA-256 of the loader: ${sha256(`${number} ${at}`)}`,
  ])
  const blocks = lines.flat().map((text) => ({ type: 'paragraph' as const, spans: [{ text }] }))
  return { kind: 'text', title: [{ text: 'Indicators' }], groups: [{ title: null, date: null, blocks }] }
}

/** It has one address, so each sample first empties the cache, as publishing does. */
function timeRollingCsv(env: Settings, url: string): Promise<number> {
  return inContext(env, ({ db }) =>
    time(
      () => url + rollingCsvPath,
      async () => {
        await db
          .updateTable('content_version')
          .set((eb) => ({ version: eb('version', '+', 1) }))
          .execute()
        await setTimeout(recheckMilliseconds)
      },
    ),
  )
}

async function time(url: (sample: number) => string, prepare?: () => Promise<void>): Promise<number> {
  const times: number[] = []
  for (let sample = 0; sample < samples; sample++) {
    await prepare?.()
    const startedAt = performance.now()
    const response = await fetch(url(sample))
    await response.arrayBuffer()
    times.push(performance.now() - startedAt)
    if (!response.ok) throw new Error(`${url(sample)} answered ${response.status}.`)
    if (/\.(csv|json)$/.test(url(sample)) && !response.headers.has('etag'))
      throw new Error(`${url(sample)} has no ETag.`)
  }
  return percentile(times, 95)
}
