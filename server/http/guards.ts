import type { FastifyRequest } from 'fastify'
import type { Context } from '../context.ts'
import { CipherError } from '../errors.ts'
import type { Admin } from '../services/admins/admin.ts'
import { sessionOf } from './admin-cookies.ts'
import type { App } from './routes.ts'

declare module 'fastify' {
  interface FastifyInstance {
    isPublic?: true
  }
  /** Both are set on every route that is not public. */
  interface FastifyRequest {
    admin: Admin
    sessionId: number
  }
}

/** The one way to opt out of the guard. It covers the scope's routes and those of the scopes inside it. */
export function makePublic(scope: App): void {
  scope.decorate('isPublic', true)
}

/** Requires a login on every route that is not public. It runs before the body is read, so no upload gets in. */
export function guardRoutes(app: App, context: Context): void {
  app.decorateRequest('admin')
  app.decorateRequest('sessionId', 0)

  async function admit(request: FastifyRequest): Promise<void> {
    refuseForeignWrite(context, request)
    const session = await sessionOf(context, request)
    if (!session) throw new CipherError('unauthorised', 'Please log in.')
    request.admin = session.admin
    request.sessionId = session.id
  }

  app.addHook('onRequest', (request, reply, done) => {
    if (request.server.isPublic || isUnknownCall(request)) return done()
    reply.header('cache-control', 'no-store')
    admit(request).then(() => done(), done)
  })
}

/** Guards against CSRF. A caller without Origin or Sec-Fetch-Site is not a browser, so it is let through. */
export function refuseForeignWrite({ config }: Context, { method, headers, host }: FastifyRequest): void {
  if (method === 'GET' || method === 'HEAD') return
  const { origin, 'sec-fetch-site': site } = headers
  const ownOrigins = [config.baseUrl, `${config.isHttps ? 'https' : 'http'}://${host}`]
  const isForeignSite = site !== undefined && site !== 'same-origin' && site !== 'none'
  if (isForeignSite || (origin !== undefined && !ownOrigins.includes(origin))) {
    throw new CipherError('forbidden', `This call must come from the back office at ${config.baseUrl}.`)
  }
}

function isUnknownCall(request: FastifyRequest): boolean {
  return request.is404 || request.routeOptions.url === '/api/*'
}
