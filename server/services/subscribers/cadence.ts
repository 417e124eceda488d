import { sql } from 'kysely'
import type { Cadence } from '../../../client/shared/cadence.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { type Origin, recordConsent } from './consent.ts'
import type { Subscriber } from './subscriber.ts'

/** An import can make weekly readers whatever the setting says. */
export async function isDigestInUse({ db, config }: Context): Promise<boolean> {
  const weekly = db.selectFrom('subscribers').select('id').where(sql<boolean>`cadence = 'weekly'`).limit(1)
  return config.weeklyDigest || (await weekly.executeTakeFirst()) !== undefined
}

/** A reader who chose weekly on a site that sends no digest would get no briefing at all. */
export function requireOffered({ config }: Context, cadence?: Cadence | null): void {
  if (cadence !== 'weekly' || config.weeklyDigest) return
  throw new CipherError('invalid_input', 'This site does not offer a weekly digest.')
}

/** Without a cadence, it changes nothing. Call it in a transaction. */
export async function setCadence(
  context: Context,
  subscriber: Subscriber,
  cadence: Cadence | null | undefined,
  { source, ipAddress }: Origin,
): Promise<Subscriber> {
  if (!cadence || cadence === subscriber.cadence) return subscriber
  await context.db.updateTable('subscribers').set({ cadence }).where('id', '=', subscriber.id).execute()
  await recordConsent(context, subscriber.id, { event: `chose_${cadence}`, lists: subscriber.lists, source, ipAddress })
  return { ...subscriber, cadence }
}
