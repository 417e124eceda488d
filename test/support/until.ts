import { setTimeout } from 'node:timers/promises'

/** Waits for a condition, and returns its first truthy value. */
export async function until(condition, timeout = 60_000) {
  const deadline = Date.now() + timeout
  for (;;) {
    const value = await condition()
    if (value) return value
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`)
    await setTimeout(20)
  }
}
