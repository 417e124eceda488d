import { sql } from 'kysely'
import type { Alert } from '../../client/shared/admin/status.ts'
import { hour } from '../../client/shared/durations.ts'
import type { Context } from '../context.ts'

/** Something that an admin should see. Repeats of a kind are counted, and logged only after a quiet hour. */
export async function raiseAlert({ db, clock, logger }: Context, kind: string, message: string): Promise<void> {
  const now = clock.now()
  const earlier = await db.selectFrom('alerts').select('last_at').where('kind', '=', kind).executeTakeFirst()
  await db
    .insertInto('alerts')
    .values({ kind, message, count: 1, first_at: now, last_at: now })
    .onConflict((conflict) =>
      conflict.doUpdateSet((eb) => ({ message, last_at: now, count: eb('alerts.count', '+', 1) })),
    )
    .execute()
  // An erasure can blank an address in the alert, but not in the log.
  if (!earlier || earlier.last_at < now - hour) logger.warn(message.replace(/[^\s<>"@]{1,64}@(?=\w)/g, '…@'))
}

export async function listAlerts({ db }: Context): Promise<Alert[]> {
  const alerts = await db.selectFrom('alerts').selectAll().orderBy('last_at', 'desc').execute()
  return alerts.map((alert) => ({
    ...alert,
    first_at: new Date(alert.first_at).toISOString(),
    last_at: new Date(alert.last_at).toISOString(),
  }))
}

/** When each of these alerts was last raised, if it stands. Unlike a dismissal, it takes no write lock. */
export async function findAlerts({ db }: Context, kinds: string[]): Promise<Map<string, number>> {
  const alerts = await db.selectFrom('alerts').select(['kind', 'last_at']).where('kind', 'in', kinds).execute()
  return new Map(alerts.map(({ kind, last_at }) => [kind, last_at]))
}

export async function clearAlerts({ db }: Context): Promise<void> {
  await db.deleteFrom('alerts').execute()
}

/** For an admin who has seen it, and for whatever raised it, once the cause has gone. */
export async function dismissAlert({ db }: Context, kind: string): Promise<void> {
  await db.deleteFrom('alerts').where('kind', '=', kind).execute()
}

export async function countAlerts({ db }: Context, kindPrefix: string): Promise<number> {
  const { count } = await db
    .selectFrom('alerts')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(sql`instr(kind, ${kindPrefix})`, '=', 1)
    .executeTakeFirstOrThrow()
  return count
}
