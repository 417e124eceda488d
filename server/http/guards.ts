import type { FastifyContextConfig, FastifyRequest } from 'fastify'
import type { Permission } from '../../client/shared/roles.ts'
import type { Context } from '../context.ts'
import { CipherError } from '../errors.ts'
import type { Admin } from '../services/admins/admin.ts'
import { acceptToken, tokenPrefix } from '../services/admins/api-tokens.ts'
import { requirePermission } from '../services/admins/permissions.ts'
import { sessionOf } from './admin-cookies.ts'
import type { App } from './routes.ts'

declare module 'fastify' {
  interface FastifyInstance {
    isPublic?: true
  }
  interface FastifyContextConfig {
    needs?: Permission
  }
  /** Both are set on every route that is not public. A token's `sessionId` is 0. */
  interface FastifyRequest {
    admin: Admin
    sessionId: number
  }
}

/** The one way to opt out of the guard. It covers the scope's routes and those of the scopes inside it. */
export function makePublic(scope: App): void {
  scope.decorate('isPublic', true)
}

/** Says who may call a route: `app.get(path, { config: needs('draft'), schema }, …)`. Without it, only an admin may. */
export function needs(permission: Permission): FastifyContextConfig {
  return { needs: permission }
}

export function permissionFor(config: FastifyContextConfig | undefined): Permission {
  return config?.needs ?? 'administer'
}

/** Requires a login and a role on every route that is not public. It runs before the body is read, so no upload gets in. */
export function guardRoutes(app: App, context: Context): void {
  app.decorateRequest('admin')
  app.decorateRequest('sessionId', 0)

  async function admit(request: FastifyRequest): Promise<void> {
    refuseForeignWrite(context, request)
    Object.assign(request, await identify(context, request))
    requirePermission(request.admin, permissionFor(request.routeOptions.config))
  }

  app.addHook('onRequest', (request, reply, done) => {
    if (request.server.isPublic || isUnknownCall(request)) return done()
    reply.header('cache-control', 'no-store')
    admit(request).then(() => done(), done)
  })
}

/** The role is read afresh for each call, so a change holds for the sessions that are open. */
async function identify(context: Context, request: FastifyRequest): Promise<{ admin: Admin; sessionId: number }> {
  const [, bearer] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? []
  // A proxy that guards the site may add a bearer token of its own to a browser's calls.
  const session = bearer?.startsWith(tokenPrefix) ? null : await sessionOf(context, request)
  if (session) return { admin: session.admin, sessionId: session.id }
  if (!bearer) throw new CipherError('unauthorised', 'Please log in.')
  const admin = await acceptToken(context, bearer)
  if (!admin) throw new CipherError('unauthorised', 'This API token is not known. It may have been revoked.')
  return { admin, sessionId: 0 }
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
