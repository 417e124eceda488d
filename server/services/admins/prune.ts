import type { Context } from '../../context.ts'
import { isLive } from './sessions.ts'

/** What has expired already counts for nothing. This only clears it away. */
export async function pruneLogins(context: Context): Promise<void> {
  const { db, clock } = context
  await db
    .deleteFrom('sessions')
    .where((eb) => eb.not(isLive(context)(eb)))
    .execute()
  await db.deleteFrom('login_failures').where('expires_at', '<=', clock.now()).execute()
}
