/** Aborted by SIGINT or SIGTERM, which then no longer end the process by themselves. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  // Repeats change nothing: npm passes on a Ctrl-C that the terminal has already delivered.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stop.abort())
  return stop.signal
}
