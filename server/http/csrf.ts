import csrfProtection from '@fastify/csrf-protection'
import type { FastifyError, FastifyRequest } from 'fastify'
import type { Context } from '../context.ts'
import { CipherError } from '../errors.ts'
import type { App } from './routes.ts'

interface CsrfGuard {
  preValidation: App['csrfProtection']
  errorHandler(error: FastifyError): never
}

/**
 * Gives a scope `reply.generateCsrf()`, and returns the options that make a route demand `csrf_token` in its body.
 * The secret is in a cookie, so a token from one scope is good in any other.
 */
export async function registerCsrf(app: App, { config }: Context): Promise<CsrfGuard> {
  await app.register(csrfProtection, {
    cookieKey: 'cipher_csrf',
    cookieOpts: { path: '/', httpOnly: true, sameSite: 'strict', secure: config.isHttps, signed: true },
    getToken: tokenInBody,
  })
  return { preValidation: app.csrfProtection, errorHandler: explainRefusal }
}

function tokenInBody({ body }: FastifyRequest): string | undefined {
  const token = body instanceof Object && 'csrf_token' in body ? body.csrf_token : undefined
  return typeof token === 'string' ? token : undefined
}

/** Rewords a refused token. The error that this throws goes on to the app's error handler. */
function explainRefusal(error: FastifyError): never {
  if (!String(error.code).startsWith('FST_CSRF_')) throw error
  throw new CipherError(
    'forbidden',
    "The form's CSRF token is missing or no longer valid. Please allow cookies for this site, and try again.",
  )
}
