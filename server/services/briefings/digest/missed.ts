import { sql } from 'kysely'
import { dayIn, longDate } from '../../../../client/shared/dates.ts'
import { day } from '../../../../client/shared/durations.ts'
import { listNames } from '../../../../client/shared/lists.ts'
import { plural } from '../../../../client/shared/plural.ts'
import type { Context } from '../../../context.ts'
import { transact } from '../../../transact.ts'
import { dismissAlert, findAlerts, raiseAlert } from '../../alerts.ts'
import { isMailable } from '../../campaigns/audience.ts'
import { isDigest } from '../../campaigns/cadence.ts'
import { queueChatNotice } from '../../chat/queue.ts'
import { type Quota, secondsUntilRoom, spendQuota } from '../../quotas.ts'
import { fromMask } from '../../subscribers/list-mask.ts'
import { uncancelledCampaigns } from '../repeat.ts'

const kind = 'digest_missed'
const patience = 8 * day
const reminders: Quota = { name: kind, limit: 1, window: 7 * day }

/** What to tell an admin if weekly readers have missed dailies for eight days with no digest, or else null. */
export async function findMissedDigest(context: Context): Promise<string | null> {
  const { db, config, clock } = context
  const { rows: groups } = await sql<{ lists: number; since: number }>`
    select lists, min(coalesce(
      (select max(at) from consent_events where subscriber_id = subscribers.id and event = 'chose_weekly'), created_at
    )) as since
    from subscribers where cadence = 'weekly' and ${isMailable(config, listNames)}
    group by lists`.execute(db)

  let missedLists = 0
  let earliest = Number.POSITIVE_INFINITY
  for (const { lists, since } of groups) {
    const theirs = uncancelledCampaigns(context)
      .select(['due_at', 'lists'])
      .where('status', 'in', ['sending', 'sent'])
      .where(sql<boolean>`lists & ${lists}`)
      .limit(1)
    const digest = await theirs.where(isDigest).orderBy('due_at', 'desc').executeTakeFirst()
    const missed = await theirs
      .where('briefing_kind', '=', 'daily')
      .where((eb) => eb.between('due_at', Math.max(since, digest?.due_at ?? 0), clock.now() - patience))
      .orderBy('due_at')
      .executeTakeFirst()
    if (!missed) continue
    missedLists |= missed.lists & lists
    earliest = Math.min(earliest, missed.due_at)
  }
  if (missedLists === 0) return null
  const days = plural(Math.floor((clock.now() - earliest) / day), 'day')
  const since = longDate(dayIn(config.timeZone, earliest))
  return `Weekly readers of ${fromMask(missedLists).join(', ')} have missed daily briefings for ${days}, since ${since}, with no digest.`
}

/** A digest that only waits, or that left some lists out, does not settle it. */
export async function dismissSettledAlert(context: Context): Promise<void> {
  const isRaised = (await findAlerts(context, [kind])).size > 0
  if (isRaised && !(await findMissedDigest(context))) await dismissAlert(context, kind)
}

/** Tells the back office and the team chat once a week, and takes the alert down when a digest has gone. */
export async function watchDigest(context: Context): Promise<void> {
  const missed = await findMissedDigest(context)
  if (!missed) return dismissSettledAlert(context)
  if ((await secondsUntilRoom(context, reminders, kind)) > 0) return
  await transact(context, async (context) => {
    const text = `${missed} Send one from CTI Briefings, and check the cron line of "cipher cti digest".`
    await spendQuota(context, reminders, kind)
    await raiseAlert(context, kind, text)
    await queueChatNotice(context, { title: 'The weekly digest is overdue', text, link: '/admin/cti?digest' })
  })
}
