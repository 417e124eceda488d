import { resolve } from 'node:path'
import { loadConfig } from '../../server/config.ts'
import { type Context, closeContext, openContext } from '../../server/context.ts'
import { installedIn } from '../../server/installation.ts'
import type { Settings } from './harness.ts'

/** Calls services in this process, on the database that the settings name. */
export async function inContext<Result>(env: Settings, work: (context: Context) => Promise<Result>): Promise<Result> {
  const installation = installedIn(resolve('dist'))
  const context = await openContext(loadConfig(undefined, env), { installation, logger: console, create: true })
  try {
    return await work(context)
  } finally {
    await closeContext(context)
  }
}
