import { second } from '../../client/shared/durations.ts'
import type { Context } from '../context.ts'
import { keyedToken } from '../tokens.ts'

/** At most `limit` uses by one key in any `window` of milliseconds. Uses are rows, so a restart forgets none. */
export interface Quota {
  name: string
  limit: number
  window: number
}

/** Zero if there is room now. Ask and use in one transaction, so that parallel requests cannot both find room. */
export async function secondsUntilRoom(context: Context, quota: Quota, key: string): Promise<number> {
  const now = context.clock.now()
  const oldestThatCounts = await context.db
    .selectFrom('quota_uses')
    .select('expires_at')
    .where('quota', '=', quota.name)
    .where('key', '=', storedKey(context, key))
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .limit(1)
    .offset(quota.limit - 1)
    .executeTakeFirst()
  return oldestThatCounts ? Math.ceil((oldestThatCounts.expires_at - now) / second) : 0
}

export async function spendQuota(context: Context, quota: Quota, key: string): Promise<void> {
  await context.db
    .insertInto('quota_uses')
    .values({ quota: quota.name, key: storedKey(context, key), expires_at: context.clock.now() + quota.window })
    .execute()
}

export async function pruneQuotas({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('quota_uses').where('expires_at', '<=', clock.now()).execute()
}

/** Keys are addresses, often of strangers, which counting does not need to keep. */
function storedKey({ secret }: Context, key: string): string {
  return keyedToken(secret, 'quota', key)
}
