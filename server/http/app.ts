import cookie from '@fastify/cookie'
import fastify from 'fastify'
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import { limits } from '../../client/shared/limits.ts'
import type { Context } from '../context.ts'
import { keyedToken } from '../tokens.ts'
import { answerFailures, failureAnswer } from './failures.ts'
import { guardRoutes, makePublic } from './guards.ts'
import { acceptJson } from './json-body.ts'
import { builtSite } from './pages/site.ts'
import { watchProxy } from './proxy.ts'
import { adminRoutes, publicRoutes } from './route-table.ts'
import type { App, Routes } from './routes.ts'
import { addSecurityHeaders, securityHeaders } from './security-headers.ts'

/** `site` serves the pages and their files: from the build, unless the dev server brings its own. */
export async function buildApp(context: Context, site: Routes = builtSite): Promise<App> {
  const { trustProxy } = context.config
  const app = fastify({
    bodyLimit: limits.publicBodyBytes,
    trustProxy: trustProxy.length > 0 && trustProxy,
    // An email address can be a path parameter.
    routerOptions: { maxParamLength: 512 },
    // Left to itself, Fastify loads a JSON Schema compiler of each kind, though zod's take their place.
    schemaController: { compilersFactory: { buildValidator: neverCalled, buildSerializer: neverCalled } },
    // A URL that cannot be routed reaches no hook.
    frameworkErrors: (error, request, reply) =>
      failureAnswer(context)(error, request, reply.headers(securityHeaders(context.config))),
  }).withTypeProvider<ZodTypeProvider>()

  app.setValidatorCompiler(validatorCompiler)
  app.setSerializerCompiler(serializerCompiler)
  acceptJson(app)
  answerFailures(app, context)
  watchProxy(app, context)
  await app.register(cookie, { secret: keyedToken(context.secret, 'cookies', '') })
  await addSecurityHeaders(app, context)
  guardRoutes(app, context)

  for (const routes of adminRoutes) await app.register(async (scope: App) => routes(scope, context))
  for (const routes of [...publicRoutes, site]) {
    await app.register(async (scope: App) => {
      makePublic(scope)
      await routes(scope, context)
    })
  }
  return app
}

function neverCalled(): never {
  throw new Error('Every schema is compiled by zod.')
}
