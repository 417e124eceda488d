import { userInfo } from 'node:os'
import { type Config, loadConfig } from '../server/config.ts'
import type { Context, ContextOptions } from '../server/context.ts'
import type { Installation } from '../server/installation.ts'
import { printJson, printResult, terminalLogger } from './output.ts'

export interface GlobalOptions {
  dataDir?: string
  json?: boolean
}

/** One run of one command. */
export interface Invocation {
  config: Config
  installation: Installation
  json: boolean
  /** Who the audit log names. */
  actor: string
  /** Prints the result: `value` under --json, and `text` otherwise. */
  print(value: unknown, text: string): void
  /** Opens the database for as long as the work takes. */
  withContext<Result>(work: (context: Context) => Promise<Result>, options?: Partial<ContextOptions>): Promise<Result>
}

export function createInvocation(installation: Installation, { dataDir, json = false }: GlobalOptions): Invocation {
  const config = loadConfig(dataDir)
  for (const name of config.unknownSettings) terminalLogger.warn(`${name} in ${config.settingsFile} is not a setting.`)

  return {
    config,
    installation,
    json,
    actor: `cli:${userName()}`,
    print: (value, text) => (json ? printJson(value) : printResult(text)),
    async withContext(work, options) {
      // Loaded here, so that commands without a database do not pay for SQLite.
      const { openContext, closeContext } = await import('../server/context.ts')
      const context = await openContext(config, { installation, logger: terminalLogger, ...options })
      try {
        return await work(context)
      } finally {
        await closeContext(context)
      }
    },
  }
}

function userName(): string {
  try {
    return userInfo().username
  } catch {
    // A container may run under an id that has no name.
    return String(process.getuid?.())
  }
}
