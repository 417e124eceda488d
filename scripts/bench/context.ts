import { loadConfig } from '../../server/config.ts'
import { type Context, closeContext, openContext } from '../../server/context.ts'
import type { Settings } from './harness.ts'

/** Calls services in this process, on a database that a command has made. */
export async function inContext<Result>(env: Settings, work: (context: Context) => Promise<Result>): Promise<Result> {
  const installation = { clientDir: '', wordReader: '' }
  const context = await openContext(loadConfig(undefined, env), { installation, logger: console })
  try {
    return await work(context)
  } finally {
    await closeContext(context)
  }
}
