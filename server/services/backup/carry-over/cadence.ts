import { sql } from 'kysely'
import type { Cadence } from '../../../../client/shared/cadence.ts'
import type { Context } from '../../../context.ts'
import { setCadence } from '../../subscribers/cadence.ts'
import type { Subscriber } from '../../subscribers/subscriber.ts'

const isChoice = sql`event in ('chose_daily', 'chose_weekly')`

/** A reader who chose daily or weekly after the backup keeps that choice. What an import chose for them is undone. */
export async function carryCadences(context: Context): Promise<void> {
  const { rows } = await sql<Subscriber & { chosen: Cadence }>`
    select ours.*, substr(choice.event, length('chose_') + 1) as chosen
    from (
      select subscriber_id, event, max(at) as at from replaced.consent_events
      where ${isChoice} and source != 'import' group by subscriber_id
    ) as choice
    join replaced.subscribers as person on person.id = choice.subscriber_id
    join main.subscribers as ours on ours.email_key = person.email_key
    where not exists (
      select 1 from main.consent_events where subscriber_id = ours.id and ${isChoice} and at >= choice.at
    )`.execute(context.db)
  for (const { chosen, ...ours } of rows) await setCadence(context, ours, chosen, { source: 'restore' })
}
