import type { Expression, ExpressionBuilder, SqlBool } from 'kysely'
import { accessRules } from '../../../client/shared/access.ts'
import type { SessionRecord } from '../../../client/shared/admin/settings.ts'
import { minute } from '../../../client/shared/durations.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import { transact, writeInBackground } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { actorOf, asPerson, type Person } from './admin.ts'

export interface Visitor {
  ipAddress: string
  userAgent: string
  deviceToken?: string | undefined
}

export interface Session {
  id: number
  admin: Person
}

/** Who is making a call, and from where. */
export interface Caller extends Visitor {
  admin: Person
  sessionId: number
}

type Condition = (eb: ExpressionBuilder<Tables, 'sessions'>) => Expression<SqlBool>

export function isLive({ clock }: Context): Condition {
  const now = clock.now()
  return (eb) =>
    eb('sessions.seen_at', '>', now - accessRules.idleTime).and(
      'sessions.created_at',
      '>',
      now - accessRules.sessionTime,
    )
}

/** Returns the cookie's token. Only its hash is stored, so a copy of the database opens no session. */
export async function startSession({ db, clock }: Context, adminId: number, visitor: Visitor): Promise<string> {
  const token = randomToken()
  const now = clock.now()
  await db
    .insertInto('sessions')
    .values({
      token_hash: sha256(token),
      admin_id: adminId,
      ip_address: visitor.ipAddress,
      user_agent: visitor.userAgent.slice(0, 300),
      created_at: now,
      seen_at: now,
    })
    .execute()
  return token
}

export async function resumeSession(context: Context, token: string, isAttended: boolean): Promise<Session | null> {
  const { db, clock } = context
  const session = await db
    .selectFrom('sessions')
    .where('token_hash', '=', sha256(token))
    .where(isLive(context))
    .innerJoin('admins', 'admins.id', 'sessions.admin_id')
    .select(['sessions.id', 'admin_id', 'username', 'role', 'seen_at'])
    .executeTakeFirst()
  if (!session) return null

  // Once a minute at most, or every read would wait for the disk.
  if (isAttended && session.seen_at < clock.now() - minute) {
    await writeInBackground(context, 'A session was not extended', ({ db }) =>
      db.updateTable('sessions').set({ seen_at: clock.now() }).where('id', '=', session.id).execute(),
    )
  }
  return { id: session.id, admin: asPerson({ ...session, id: session.admin_id }) }
}

export async function logOut(context: Context, { id, admin }: Session): Promise<void> {
  await transact(context, async (context) => {
    await context.db.deleteFrom('sessions').where('id', '=', id).execute()
    await recordAudit(context, actorOf(admin), 'logout', {})
  })
}

export async function listSessions(context: Context, { admin, sessionId }: Caller): Promise<SessionRecord[]> {
  const sessions = await context.db
    .selectFrom('sessions')
    .where('admin_id', '=', admin.id)
    .where(isLive(context))
    .select(['id', 'ip_address', 'user_agent', 'created_at', 'seen_at'])
    .orderBy('id', 'desc')
    .execute()
  return sessions.map((session) => ({
    ...session,
    is_current: session.id === sessionId,
    created_at: new Date(session.created_at).toISOString(),
    seen_at: new Date(session.seen_at).toISOString(),
  }))
}

export function endOwnSession(context: Context, admin: Person, id: number): Promise<void> {
  return transact(context, async (context) => {
    const ended = await context.db
      .deleteFrom('sessions')
      .where('id', '=', id)
      .where('admin_id', '=', admin.id)
      .returning('ip_address')
      .executeTakeFirst()
    if (!ended) throw new CipherError('not_found', 'That session has already ended.')
    await recordAudit(context, actorOf(admin), 'session.end', ended)
  })
}

export async function endSessions({ db }: Context, adminId: number, exceptId: number | null = null): Promise<void> {
  await db.deleteFrom('sessions').where('admin_id', '=', adminId).where('id', 'is not', exceptId).execute()
}
