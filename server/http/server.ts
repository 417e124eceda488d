import type { Context } from '../context.ts'
import { CipherError, causeOf } from '../errors.ts'
import { recordServer } from '../services/delivery/server-record.ts'
import { runBackgroundWork } from '../services/maintenance/background.ts'
import { untilAborted } from '../wait.ts'
import { buildApp } from './app.ts'
import type { Routes } from './routes.ts'

export interface ServerOptions {
  stop: AbortSignal
  onListening(): void | Promise<void>
  site?: Routes
}

/** Serves and does the background work until told to stop, and then finishes what is under way. */
export async function runServer(context: Context, { stop, onListening, site }: ServerOptions): Promise<void> {
  const { host, port } = context.config
  const app = await buildApp(context, site)
  await app.listen({ host, port }).catch((error: unknown) => {
    throw new CipherError('bad_setting', `Cannot listen on ${host}:${port}: ${causeOf(error)}.`)
  })
  try {
    await recordServer(context, 'running')
    await onListening()
    await Promise.all([runBackgroundWork(context, stop), untilAborted(stop).then(() => app.close())])
    await recordServer(context, 'stopped')
  } finally {
    await app.close()
  }
}
