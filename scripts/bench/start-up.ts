import type { Figure } from './figure.ts'
import { percentile, runCipher, runNode } from './harness.ts'

const runs = 21

export async function benchStartUp(): Promise<Figure[]> {
  const bare: number[] = []
  const help: number[] = []
  for (let run = 0; run < runs; run++) {
    bare.push((await runNode(['-e', ''])).seconds * 1000)
    help.push((await runCipher(['--help'])).seconds * 1000)
  }
  const baseline = { name: 'bare Node', value: percentile(bare, 50) }
  const value = percentile(help, 50)
  return [
    { name: '`cipher --help`', value, unit: 'ms', baseline, goal: '3× or less', met: value <= 3 * baseline.value },
  ]
}
