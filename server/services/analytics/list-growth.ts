import { sql } from 'kysely'
import { minute } from '../../../client/shared/durations.ts'
import { readNumbers } from '../../../db/numbers.ts'
import type { Context } from '../../context.ts'
import type { Days } from './days.ts'

/** Each has an entry for each day. */
interface ListGrowth {
  joined: number[]
  left: number[]
  subscribers: number[]
}

interface PastSubscription {
  began: number
  ended: number
}

/** Counts subscriptions by when they began and ended, so the last day always shows the number that is active now. */
export async function readListGrowth(context: Context, days: Days): Promise<ListGrowth> {
  const current = await readNumbers(
    context.db,
    sql`(select coalesce(confirmed_at, created_at) as value from subscribers where status = 'active')`,
  )
  const past = await pastSubscriptions(context, days.start)
  const beginnings = current.concat(past.map(({ began }) => began))
  const joined = days.tally(beginnings)
  const left = days.tally(past.map(({ ended }) => ended))

  let active = beginnings.filter((time) => time < days.start).length
  const subscribers = joined.map((count, index) => {
    active += count - (left[index] ?? 0)
    return active
  })
  return { joined, left, subscribers }
}

/**
 * A subscription began with the first consent after the previous departure. A departure without one ended nothing, as
 * when a bounced address also unsubscribes. Nor did a bounce that was undone. Demo rows have no consent record, only
 * their date.
 *
 * Someone who was imported as already gone, with no date, has the time of the import on their departure. When they
 * really left is unknown, so they count on no day.
 */
async function pastSubscriptions({ db }: Context, since: number): Promise<PastSubscription[]> {
  const isUndone = sql`event = 'bounced' and 'reinstated' is (
    select event from consent_events as next
    where subscriber_id = consent_events.subscriber_id and id > consent_events.id order by id limit 1
  )`
  const isDeparture = sql`event in ('unsubscribed', 'bounced', 'complained') and not (${isUndone})`
  const { rows } = await sql<PastSubscription>`
    with departures as (
      select id, subscriber_id, at, source, lag(id, 1, 0) over (partition by subscriber_id order by id) as previous
      from consent_events where ${isDeparture}
    )
    select departures.at as ended, coalesce(
      (
        select at from consent_events
        where subscriber_id = departures.subscriber_id and id > previous and id < departures.id
          and event in ('confirmed', 'subscribed', 'imported', 'added')
        order by id limit 1
      ),
      iif(previous = 0, confirmed_at, null)
    ) as began
    from departures join subscribers on subscribers.id = subscriber_id
    where confirmed_at is not null and ended >= ${since} and began <= ended
      and not (departures.source = 'import' and ended between created_at and created_at + ${minute})`.execute(db)
  return rows
}
