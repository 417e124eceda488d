import type { App } from './routes.ts'

/** For a scope whose answers are personal. */
export function forbidCaching(app: App): void {
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store')
    done()
  })
}
