import type { CookieSerializeOptions } from '@fastify/cookie'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { accessRules, unattendedHeader } from '../../client/shared/access.ts'
import { day, second } from '../../client/shared/durations.ts'
import type { Context } from '../context.ts'
import type { Login } from '../services/admins/login.ts'
import { type Caller, resumeSession, type Session, type Visitor } from '../services/admins/sessions.ts'

export async function sessionOf(context: Context, { cookies, headers }: FastifyRequest): Promise<Session | null> {
  return cookies.cipher_session ? resumeSession(context, cookies.cipher_session, !headers[unattendedHeader]) : null
}

export function visitorOf({ ip, headers, cookies }: FastifyRequest): Visitor {
  return { ipAddress: ip, userAgent: headers['user-agent'] ?? '', deviceToken: cookies.cipher_device }
}

/** For a route whose permission no token has. */
export function callerOf(request: FastifyRequest): Caller {
  const { admin, sessionId } = request
  if (admin.isToken) throw new Error(`${request.routeOptions.url} needs a person, but lets a token in`)
  return { admin, sessionId, ...visitorOf(request) }
}

export function setLoginCookies(context: Context, reply: FastifyReply, login: Login): void {
  reply.setCookie('cipher_session', login.sessionToken, cookieOptions(context, accessRules.sessionTime))
  reply.setCookie('cipher_device', login.deviceToken, cookieOptions(context, 365 * day))
}

export function clearSessionCookie(context: Context, reply: FastifyReply): void {
  reply.clearCookie('cipher_session', cookieOptions(context, 0))
}

function cookieOptions({ config }: Context, lifetime: number): CookieSerializeOptions {
  return { path: '/', httpOnly: true, sameSite: 'strict', secure: config.isHttps, maxAge: lifetime / second }
}
