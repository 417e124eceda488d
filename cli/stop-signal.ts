import { setMaxListeners } from 'node:events'

/** Aborted by SIGINT or SIGTERM, which then no longer end the process by themselves. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  // Every background job listens, and Node would take more than ten for a leak.
  setMaxListeners(0, stop.signal)
  // A second signal is ignored, since under npm one Ctrl-C arrives twice.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stop.abort())
  return stop.signal
}
