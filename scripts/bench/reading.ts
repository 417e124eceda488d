import { resolve } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import mammoth from 'mammoth'
import { loadConfig } from '../../server/config.ts'
import { installedIn } from '../../server/installation.ts'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { sampleBriefing } from '../../server/services/briefings/sample.ts'
import { findingsOf } from '../../server/services/indicators/attach.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, percentile } from './harness.ts'

const installation = installedIn(resolve('dist'))
const warmUps = 10
const rounds = 30

export async function benchReading(): Promise<Figure[]> {
  const sample = await sampleBriefing('2026-12-14')
  // The sample is short: a real briefing is nearer four times its length.
  const [usual, long] = [repeated(sample, 4), repeated(sample, 40)]
  const [alone = 0, whole = 0, finding = 0, wholeLong = 0] = await inTemporaryFolder(async (folder) => {
    const context = { config: loadConfig(folder, {}), installation }
    const { briefing } = await readBriefing(context, usual)
    const times = await medianMilliseconds([
      () => mammoth.convertToHtml({ buffer: usual }),
      () => readBriefing(context, usual),
      () => findingsOf(context.config, briefing),
    ])
    // Apart, or collecting its garbage would count against the shorter one, but not against mammoth.
    return [...times, ...(await medianMilliseconds([() => readBriefing(context, long)]))]
  })
  return [
    {
      name: 'Reading a briefing',
      value: whole,
      unit: 'ms',
      baseline: { name: 'mammoth alone', value: alone },
      goal: 'at most 2 × the baseline',
      met: whole <= 2 * alone,
    },
    {
      name: 'Reading a briefing ten times as long',
      value: wholeLong,
      unit: 'ms',
      baseline: { name: 'the shorter briefing', value: whole },
      goal: 'at most 12 × the baseline',
      met: wholeLong <= 12 * whole,
    },
    {
      name: 'Finding its indicators',
      value: finding,
      unit: 'ms',
      baseline: { name: 'the rest of reading it', value: whole - finding },
      goal: 'under a tenth of the baseline',
      met: finding < (whole - finding) / 10,
    },
  ]
}

function repeated(file: Buffer, times: number): Buffer {
  const parts = unzipSync(file)
  const xml = new TextDecoder().decode(parts['word/document.xml'])
  const longer = xml.replace(/(?<=<w:body>).*(?=<w:sectPr)/s, (body) => body.repeat(times))
  return Buffer.from(zipSync({ ...parts, 'word/document.xml': strToU8(longer) }))
}

/** The tasks take turns, so that a busy moment slows them all alike. */
async function medianMilliseconds(tasks: (() => Promise<unknown>)[]): Promise<number[]> {
  const timed = tasks.map((task) => ({ task, samples: [] as number[] }))
  for (let round = -warmUps; round < rounds; round++) {
    for (const { task, samples } of timed) {
      const startedAt = performance.now()
      await task()
      if (round >= 0) samples.push(performance.now() - startedAt)
    }
  }
  return timed.map(({ samples }) => percentile(samples, 50))
}
