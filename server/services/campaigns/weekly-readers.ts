import { sql } from 'kysely'
import type { Context } from '../../context.ts'
import { routeOf } from '../queue/queue.ts'
import { toMask } from '../subscribers/list-mask.ts'
import { countAudience } from './audience.ts'
import { isDigestOf } from './cadence.ts'
import type { Label } from './content.ts'

type Filed = Pick<Label, 'briefingDate' | 'briefingKind'>

/** The id of the digest that has gone to any of these lists for a daily's week. */
export async function findSentDigest(
  { db, config }: Context,
  { briefingDate, briefingKind }: Filed,
  lists: readonly string[],
): Promise<number | null> {
  if (briefingKind !== 'daily' || briefingDate === null) return null
  const digest = await db
    .selectFrom('campaigns')
    .select('id')
    .where(isDigestOf(briefingDate))
    .where('status', 'in', ['sending', 'sent'])
    .where('route', 'in', ['relay', routeOf(config)])
    .where(sql<boolean>`lists & ${toMask(lists)}`)
    .executeTakeFirst()
  return digest?.id ?? null
}

/** What the sender of a daily should know about those who wait for its digest. */
export async function weeklyWarnings(
  context: Context,
  content: Filed,
  lists: readonly string[],
  recipients: number,
): Promise<string[]> {
  const digest = await findSentDigest(context, content, lists)
  if (digest !== null) return [`The digest of its week has gone, as campaign ${digest}, so weekly readers miss this.`]
  const isForDigestAlone =
    content.briefingKind === 'daily' &&
    recipients === 0 &&
    (await countAudience(context, lists, undefined, 'weekly')) > 0
  return isForDigestAlone ? ['Only weekly readers have yet to get this, and it waits for their digest.'] : []
}
