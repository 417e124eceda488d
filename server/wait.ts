import { setTimeout } from 'node:timers/promises'
import { causeOf } from './errors.ts'
import type { Logger } from './logger.ts'

/** Waits, but ends early and quietly if the signal is aborted. */
export async function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => undefined)
}

export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve()
    else signal.addEventListener('abort', () => resolve(), { once: true })
  })
}

/** Does the work now and then at intervals, until told to stop. A failure is logged once, and the work goes on. */
export async function repeat(
  logger: Logger,
  interval: number,
  stop: AbortSignal,
  work: () => Promise<unknown>,
): Promise<void> {
  let lastCause = ''
  while (!stop.aborted) {
    try {
      await work()
      lastCause = ''
    } catch (error) {
      if (causeOf(error) !== lastCause) logger.error(`Background work failed: ${causeOf(error)}.`)
      lastCause = causeOf(error)
    }
    await wait(interval, stop)
  }
}
