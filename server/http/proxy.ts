import { hour } from '../../client/shared/durations.ts'
import type { Context } from '../context.ts'
import { raiseAlert } from '../services/alerts.ts'
import type { App } from './routes.ts'

/** Behind a proxy that is not trusted, all visitors share one address and so one rate limit. The admin should know. */
export function watchProxy(app: App, context: Context): void {
  let quietUntil = 0
  app.addHook('onRequest', (request, _reply, done) => {
    const isIgnored = request.headers['x-forwarded-for'] !== undefined && (request.ips?.length ?? 1) === 1
    if (!isIgnored || context.clock.now() < quietUntil) return done()

    quietUntil = context.clock.now() + hour
    const advice = `${request.ip} sent X-Forwarded-For, which was ignored. If it is your proxy, add it to CIPHER_TRUST_PROXY.`
    // An alert that cannot be stored, as on a full disk, is no reason to refuse the visitor.
    void raiseAlert(context, 'untrusted_proxy', advice)
      .catch(() => context.logger.warn(advice))
      .then(() => done())
  })
}
