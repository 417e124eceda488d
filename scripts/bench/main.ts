import { cpus, totalmem } from 'node:os'
import { benchArchive } from './archive.ts'
import { benchDesk } from './desk.ts'
import type { Figure } from './figure.ts'
import { benchGrowth } from './growth.ts'
import { benchPages } from './pages.ts'
import { benchReading } from './reading.ts'
import { benchSending } from './sending.ts'
import { benchStartUp } from './start-up.ts'
import { benchSubmissions } from './submissions.ts'
import { benchSubscribers } from './subscribers.ts'

const benchmarks: Record<string, () => Promise<Figure[]>> = {
  'start-up': benchStartUp,
  pages: benchPages,
  reading: benchReading,
  desk: benchDesk,
  sending: benchSending,
  submissions: benchSubmissions,
  subscribers: benchSubscribers,
  archive: benchArchive,
  growth: benchGrowth,
}

/** Runs the named benchmarks, or all of them, one after another so that none disturbs another. */
export async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(benchmarks, name))
  if (unknown) {
    console.error(`There is no benchmark called "${unknown}". They are ${Object.keys(benchmarks).join(', ')}.`)
    process.exitCode = 2
    return
  }
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
  )

  for (const [name, measure] of Object.entries(benchmarks)) {
    if (names.length > 0 && !names.includes(name)) continue
    console.log(`\n## ${name}\n\n| Figure | Result | Baseline | Goal | Met |\n|---|---|---|---|---|`)
    for (const figure of await measure()) console.log(toRow(figure))
  }
}

function toRow({ name, value, unit, baseline, goal, met }: Figure): string {
  const amount = (number: number): string =>
    `${number.toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${unit}`.trim()
  const beside = baseline ? `${baseline.name}: ${amount(baseline.value)} (${(value / baseline.value).toFixed(2)}×)` : ''
  return `| ${name} | ${amount(value)} | ${beside} | ${goal} | ${met ? 'yes' : 'NO'} |`
}
