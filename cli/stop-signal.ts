/** Aborted by SIGINT or SIGTERM, which then no longer end the process by themselves. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  // A second signal is ignored, since under npm one Ctrl-C arrives twice.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stop.abort())
  return stop.signal
}
