import { writeFileSync } from 'node:fs'
import type { AdminCall } from './admin-calls.ts'
import type { Figure } from './figure.ts'
import { memoryOf, percentile, type RunningServer } from './harness.ts'

const samples = 40

export function atMost(name: string, value: number, goal: number, unit: string): Figure {
  return { name, value, unit, goal: `${goal} ${unit} or less`, met: value <= goal }
}

export async function memoryAdded({ pid }: RunningServer, request: () => Promise<Response>): Promise<number> {
  // Resets the peak, which would otherwise be that of hashing the password at login.
  writeFileSync(`/proc/${pid}/clear_refs`, '5')
  const before = memoryOf(pid).nowMiB
  await (await request()).arrayBuffer()
  return memoryOf(pid).peakMiB - before
}

export async function timeCall(call: AdminCall, name: string, path: string, goalMilliseconds: number): Promise<Figure> {
  const times: number[] = []
  while (times.length < samples) {
    const startedAt = performance.now()
    await (await call(path)).arrayBuffer()
    times.push(performance.now() - startedAt)
  }
  return atMost(`${name}, 95th percentile`, percentile(times, 95), goalMilliseconds, 'ms')
}
