import type { Context } from '../context.ts'
import { CipherError, causeOf } from '../errors.ts'
import { runBackgroundWork } from '../services/background.ts'
import { recordServer } from '../services/delivery/server-record.ts'
import { ensureBuiltInPosts } from '../services/posts/seed.ts'
import { untilAborted } from '../wait.ts'
import { buildApp } from './app.ts'
import { drainOnStop } from './drain.ts'
import type { Routes } from './routes.ts'
import { limitWaiting } from './timeouts.ts'

interface ServerOptions {
  stop: AbortSignal
  onListening(): void | Promise<void>
  site?: Routes
}

/** Serves and does the background work until told to stop, and then finishes what is under way. */
export async function runServer(context: Context, { stop, onListening, site }: ServerOptions): Promise<void> {
  const { host, port } = context.config
  // Now, so that reading a page never has to write, which a full disk would refuse.
  await ensureBuiltInPosts(context)
  const app = await buildApp(context, site)
  limitWaiting(app.server)
  drainOnStop(app.server, stop)
  await app.listen({ host, port }).catch((error: unknown) => {
    throw new CipherError(
      'bad_setting',
      `Cannot listen on ${host}:${port}: ${causeOf(error)}. See CIPHER_HOST and CIPHER_PORT.`,
    )
  })
  // Pages can be served from a database that takes no writes.
  const record = (state: 'running' | 'stopped'): Promise<void> =>
    recordServer(context, state).catch((error: unknown) =>
      context.logger.error(`The database is taking no writes: ${causeOf(error)}.`),
    )
  try {
    await record('running')
    await onListening()
    const closed = untilAborted(stop).then(() => {
      context.logger.info('Stopping, once the requests and mail under way are finished')
      return app.close()
    })
    await Promise.all([runBackgroundWork(context, stop), closed])
    await record('stopped')
  } finally {
    await app.close()
  }
}
