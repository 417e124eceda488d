import { accessRules, tooManyLogins } from '../../../client/shared/access.ts'
import type { AdminRecord } from '../../../client/shared/admin/settings.ts'
import { minute, second } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { networkOf } from '../../network.ts'
import { keyedToken } from '../../tokens.ts'
import { type Quota, secondsUntilRoom, spendQuota } from '../quotas.ts'

/** What a wrong guess counts against. */
export interface Guesser {
  /** One of `counters`. */
  counter: string
  adminId: number | null
  ipAddress: string
}

/** Wrong guesses are counted apart, so that a stranger cannot lock an admin out of their own browser. */
export const counters = {
  unknownName: (name: string): string => `name:${name}`,
  newBrowsers: (adminId: number): string => `admin:${adminId}`,
  knownBrowser: (deviceToken: string): string => `device:${deviceToken}`,
  passwordPrompts: (adminId: number): string => `proof:${adminId}`,
}

const failedLogins: Quota = { name: 'login', limit: accessRules.networkAttempts, window: accessRules.networkWindow }

export async function refuseIfBarred(context: Context, guesser: Guesser): Promise<void> {
  const retryAfterSeconds = await secondsUntilRoom(context, failedLogins, networkOf(guesser.ipAddress))
  if (retryAfterSeconds > 0) throw new CipherError('rate_limited', tooManyLogins, { retryAfterSeconds })
  const { failures, expires_at } = await failuresOf(context, guesser)
  if (failures >= accessRules.attempts) throw lockedFor(expires_at - context.clock.now())
}

/** Returns how many there now are. Call it in the transaction that found the guesser not yet barred. */
export async function countFailure(context: Context, guesser: Guesser): Promise<number> {
  const failures = (await failuresOf(context, guesser)).failures + 1
  const count = { failures, expires_at: context.clock.now() + accessRules.lockTime }
  await context.db
    .insertInto('login_failures')
    .values({ counter: storedCounter(context, guesser.counter), admin_id: guesser.adminId, ...count })
    .onConflict((conflict) => conflict.doUpdateSet(count))
    .execute()
  await spendQuota(context, failedLogins, networkOf(guesser.ipAddress))
  return failures
}

export async function forgetFailures(context: Context, guesser: Guesser): Promise<void> {
  await context.db.deleteFrom('login_failures').where('counter', '=', storedCounter(context, guesser.counter)).execute()
}

export async function locksOn(context: Context, adminId: number): Promise<AdminRecord['locks']> {
  const rows = await context.db
    .selectFrom('login_failures')
    .select('counter')
    .where('admin_id', '=', adminId)
    .where('failures', '>=', accessRules.attempts)
    .where('expires_at', '>', context.clock.now())
    .execute()
  const isLocked = (counter: string): boolean => rows.some((row) => row.counter === storedCounter(context, counter))
  const new_browsers = isLocked(counters.newBrowsers(adminId))
  const password_prompts = isLocked(counters.passwordPrompts(adminId))
  return {
    new_browsers,
    password_prompts,
    known_browsers: rows.length - Number(new_browsers) - Number(password_prompts),
  }
}

export async function liftLocks({ db }: Context, adminId: number): Promise<void> {
  await db.deleteFrom('login_failures').where('admin_id', '=', adminId).execute()
}

export function lockedFor(time: number): CipherError {
  const wait = plural(Math.ceil(time / minute), 'minute')
  return new CipherError('locked', `This account is locked after too many failures. Please try again in ${wait}.`, {
    retryAfterSeconds: Math.ceil(time / second),
  })
}

async function failuresOf(context: Context, guesser: Guesser): Promise<{ failures: number; expires_at: number }> {
  const counted = await context.db
    .selectFrom('login_failures')
    .select(['failures', 'expires_at'])
    .where('counter', '=', storedCounter(context, guesser.counter))
    .where('expires_at', '>', context.clock.now())
    .executeTakeFirst()
  return counted ?? { failures: 0, expires_at: 0 }
}

/** A name that nobody has is often a password in the wrong field, so it is not kept. */
function storedCounter({ secret }: Context, counter: string): string {
  return keyedToken(secret, 'login', counter)
}
