export type Logger = Record<'info' | 'warn' | 'error', (message: string) => void>

/** Timestamped lines on standard error. Callers leave tokens, passwords and addresses out of them. */
export function serverLogger(): Logger {
  const write = (level: string) => (message: string) => {
    process.stderr.write(`${new Date().toISOString()} ${level} ${message}\n`)
  }
  return { info: write('info'), warn: write('warn'), error: write('error') }
}
