import type { FastifyInstance, InjectOptions } from 'fastify'
import type { Role } from '../../client/shared/roles.ts'
import type { Context } from '../../server/context.ts'
import { createToken } from '../../server/services/admins/api-tokens.ts'
import { startSession } from '../../server/services/admins/sessions.ts'
import { ann, createAdmin } from './admin.ts'

interface World {
  app: FastifyInstance
  context: Context
}

/** An answer is its JSON, with its status as `http`. */
export type Api = (method: InjectOptions['method'], url: string, payload?: object) => Promise<Answer>
type Answer = ReturnType<typeof JSON.parse>

/** Makes an account with ann's password and the address NAME@example.com, and calls in a session of it. */
export async function asColleague({ app, context }: World, username: string, role: Role): Promise<Api> {
  const { id } = await createAdmin(context, 'test', { ...ann, username, email: `${username}@example.com`, role })
  const session = await startSession(context, id, { ipAddress: '127.0.0.1', userAgent: 'test' })
  return apiWith(app, { cookie: `cipher_session=${session}` })
}

export async function asToken({ app, context }: World, name: string, role: Role): Promise<Api> {
  return apiWith(app, { authorization: `Bearer ${await createToken(context, 'test', { name, role })}` })
}

export function apiWith(app: FastifyInstance, headers: Record<string, string>): Api {
  return async (method, url, payload) => {
    const answer = await app.inject({ method, url, payload, headers })
    const isJson = answer.body !== '' && String(answer.headers['content-type']).includes('json')
    return { ...(isJson && answer.json()), http: answer.statusCode }
  }
}
