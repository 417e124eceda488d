import { dayIn } from '../../../client/shared/dates.ts'
import type { Context } from '../../context.ts'

export const eventNames = ['phone_call_click'] as const
type EventName = (typeof eventNames)[number]

/** Adds one to today's total. Nothing about the visitor is kept. */
export async function countEvent({ db, config, clock }: Context, name: EventName): Promise<void> {
  await db
    .insertInto('daily_events')
    .values({ day: dayIn(config.timeZone, clock.now()), name, count: 1 })
    .onConflict((conflict) => conflict.doUpdateSet((eb) => ({ count: eb('daily_events.count', '+', 1) })))
    .execute()
}

/** The total for each of these days. */
export async function readDailyCounts({ db }: Context, name: EventName, days: string[]): Promise<number[]> {
  const rows = await db
    .selectFrom('daily_events')
    .selectAll()
    .where('name', '=', name)
    .where('day', 'in', days)
    .execute()
  const counts = new Map(rows.map(({ day, count }) => [day, count]))
  return days.map((day) => counts.get(day) ?? 0)
}
