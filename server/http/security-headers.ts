import type { Config } from '../config.ts'
import type { Routes } from './routes.ts'

const directives = {
  'default-src': "'self'",
  'script-src': "'self'",
  'style-src': "'self'",
  // React writes each service's colour as a style attribute.
  'style-src-attr': "'unsafe-inline'",
  'img-src': "'self' data:",
  'object-src': "'none'",
  'base-uri': "'none'",
  'form-action': "'self'",
  'frame-ancestors': "'none'",
}

/** The site's policy, with any directives that one route needs to differ. */
export function contentSecurityPolicy(changes: Record<string, string> = {}): string {
  return Object.entries({ ...directives, ...changes })
    .map((directive) => directive.join(' '))
    .join('; ')
}

/** For a page whose URL or content belongs to one person. */
export const personalPageHeaders = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
}

export function securityHeaders({ isHttps }: Config): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(),
    'permissions-policy': 'camera=(), geolocation=(), microphone=()',
    'referrer-policy': 'strict-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    // Browsers log an error for an opener policy that arrives over plain HTTP.
    ...(isHttps && {
      'strict-transport-security': 'max-age=31536000',
      'cross-origin-opener-policy': 'same-origin',
    }),
  }
}

/** The headers are worked out once: doing so for each request would cost more than serving a cached page. */
export const addSecurityHeaders: Routes = (app, { config }) => {
  const headers = securityHeaders(config)
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers)
    done()
  })
}
