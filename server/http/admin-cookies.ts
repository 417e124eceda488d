import type { FastifyRequest } from 'fastify'
import { unattendedHeader } from '../../client/shared/access.ts'
import type { Context } from '../context.ts'
import { resumeSession, type Session } from '../services/admins/sessions.ts'

export async function sessionOf(context: Context, { cookies, headers }: FastifyRequest): Promise<Session | null> {
  return cookies.cipher_session ? resumeSession(context, cookies.cipher_session, !headers[unattendedHeader]) : null
}
