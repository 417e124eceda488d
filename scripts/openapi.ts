import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import swagger, { type FastifyDynamicSwaggerOptions } from '@fastify/swagger'
import type { FastifyInstance } from 'fastify'
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { sections } from '../client/shared/admin/briefings.ts'
import { campaignStats } from '../client/shared/admin/campaigns.ts'
import { postBlock } from '../client/shared/admin/posts.ts'
import { spans } from '../client/shared/admin/rich-text.ts'
import { permissions } from '../client/shared/roles.ts'
import type { Context } from '../server/context.ts'
import { buildApp } from '../server/http/app.ts'
import { permissionFor } from '../server/http/guards.ts'
import { inContext } from './bench/context.ts'
import { inTemporaryFolder } from './bench/harness.ts'

export const openApiFile = resolve('docs/openapi.json')

const { version } = z.object({ version: z.string() }).parse(JSON.parse(readFileSync('package.json', 'utf8')))

const openapi: FastifyDynamicSwaggerOptions['openapi'] = {
  info: { title: 'Cipher', version, description: 'Every failure is { success: false, error, code }.' },
  components: {
    securitySchemes: {
      session: { type: 'apiKey', in: 'cookie', name: 'cipher_session' },
      token: {
        type: 'http',
        scheme: 'bearer',
        description:
          'An API token from `cipher tokens create NAME --role ROLE`. `x-roles` lists the roles that may make a call.',
      },
    },
  },
}

/** Large and used by many routes, so described once. */
const schemaRegistry = z
  .registry<{ id?: string }>()
  .add(spans, { id: 'Spans' })
  .add(sections, { id: 'Sections' })
  .add(postBlock, { id: 'PostBlock' })
  .add(campaignStats, { id: 'CampaignStats' })

export async function main(): Promise<void> {
  const description = await inTemporaryFolder((folder) => inContext({ CIPHER_DATA_DIR: folder }, describeApi))
  writeFileSync(openApiFile, `${toLines(description, 2)}\n`)
}

/** The OpenAPI document for every route that has a schema. */
export async function describeApi(context: Context): Promise<object> {
  // The plugin must see the routes being added, and the server itself has no use for it.
  const listener = (message: unknown): void => watchRoutes((message as { fastify: FastifyInstance }).fastify)
  subscribe('fastify.initialization', listener)
  const app = await buildApp(context).finally(() => unsubscribe('fastify.initialization', listener))
  await app.ready()
  const description = app.swagger()
  await app.close()
  return description
}

function watchRoutes(app: FastifyInstance): void {
  app.addHook('onRoute', function (route) {
    const { roles, needsPerson } = permissions[permissionFor(route.config)]
    const schemes = needsPerson ? ['session'] : ['session', 'token']
    const access = this.isPublic
      ? { security: [] }
      : { security: schemes.map((scheme) => ({ [scheme]: [] })), 'x-roles': roles }
    route.schema = route.schema ? { ...route.schema, ...access } : { hide: true }
  })
  void app.register(swagger, {
    openapi,
    transform: createJsonSchemaTransform({ schemaRegistry }),
    transformObject: createJsonSchemaTransformObject({ schemaRegistry }),
  })
}

/** JSON with a line for each path, so that a diff shows which routes changed. */
function toLines(value: unknown, depth: number): string {
  if (depth === 0 || typeof value !== 'object' || value === null || Array.isArray(value)) return JSON.stringify(value)
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined)
  return `{\n${entries.map(([key, inner]) => `${JSON.stringify(key)}: ${toLines(inner, depth - 1)}`).join(',\n')}\n}`
}
