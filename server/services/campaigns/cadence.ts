import { type Expression, type SqlBool, sql } from 'kysely'
import type { BriefingKind } from '../../../client/shared/briefing.ts'
import type { Cadence } from '../../../client/shared/cadence.ts'
import { addDays } from '../../../client/shared/dates.ts'
import { digestDays } from '../../../client/shared/digest.ts'

// On the public lists, a daily briefing goes to daily readers and a digest to weekly ones. All else goes to both.

const digestPrefix = 'digest:'

/** A digest is known by the last of its seven days. */
export function digestKeyOf(lastDay: string): string {
  return digestPrefix + lastDay
}

/** Null for the key of anything but a digest. */
export function lastDayIn(key: string): string | null {
  return key.startsWith(digestPrefix) ? key.slice(digestPrefix.length) : null
}

/** The readers that some content is for, or null for all. */
export function cadenceOf({
  content_key,
  briefing_kind,
}: {
  content_key: string | null
  briefing_kind: BriefingKind | null
}): Cadence | null {
  if (briefing_kind === 'daily') return 'daily'
  return content_key && lastDayIn(content_key) ? 'weekly' : null
}

/** Whether a row of `campaigns` is a digest. */
export const isDigest = sql<boolean>`campaigns.content_key glob ${sql.lit(`${digestPrefix}*`)}`

/** Whether it is a digest whose week has any of these days. */
export function isDigestOf(firstDay: string, lastDay: string = firstDay): Expression<SqlBool> {
  const latest = addDays(lastDay, digestDays - 1)
  return sql`campaigns.content_key between ${digestKeyOf(firstDay)} and ${digestKeyOf(latest)}`
}

/** `cadenceOf` a row of `campaigns`. */
export const campaignCadence = sql<Cadence | null>`
  case when campaigns.briefing_kind = 'daily' then 'daily' when ${isDigest} then 'weekly' end`
