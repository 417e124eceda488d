import { loadConfig } from '../../server/config.ts'
import { closeContext, openContext } from '../../server/context.ts'
import { buildApp } from '../../server/http/app.ts'
import { installation, temporaryFolder } from './folders.ts'

/** Runs with the real time, and can be moved ahead of it. */
export function movableClock() {
  let ahead = 0
  return {
    now: () => Date.now() + ahead,
    advance(milliseconds) {
      ahead += milliseconds
    },
  }
}

/** A context on a real database file. What it logs is kept in `logs`. */
export async function testContext(t, { env = {}, dataDir = temporaryFolder(), clock = movableClock() } = {}) {
  const logs = []
  const keep = (line) => logs.push(line)
  const logger = { info: keep, warn: keep, error: keep }
  const context = await openContext(loadConfig(dataDir, env), { installation, logger, clock, create: true })
  t.teardown(() => closeContext(context))
  return { ...context, clock, logs }
}

/** The app without a listener or a sender, for `app.inject`. */
export async function testApp(t, options = {}) {
  const context = await testContext(t, options)
  const app = await buildApp(context)
  t.teardown(() => app.close())
  return { app, context }
}
