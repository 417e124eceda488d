import type { Expression } from 'kysely'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'

type EventKind = Row<'mail_events'>['kind']
export type EventCounts = Partial<Record<EventKind, number>>

interface CampaignMail {
  id: number
  campaignId: number
}

/** Each kind counts once for a mail, however often it happens. */
export async function recordEvent({ db, clock }: Context, mail: CampaignMail, kind: EventKind): Promise<void> {
  await db
    .insertInto('mail_events')
    .values({ campaign_id: mail.campaignId, kind, mail_id: mail.id, at: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}

export async function withdrawEvent({ db }: Context, mail: CampaignMail, kind: EventKind): Promise<void> {
  await db
    .deleteFrom('mail_events')
    .where('campaign_id', '=', mail.campaignId)
    .where('kind', '=', kind)
    .where('mail_id', '=', mail.id)
    .execute()
}

/** For mails that are to be sent again, and so have not bounced yet. */
export async function withdrawBounces({ db }: Context, campaignId: number, mailIds: Expression<number>): Promise<void> {
  await db
    .deleteFrom('mail_events')
    .where('campaign_id', '=', campaignId)
    .where('kind', '=', 'bounced')
    .where('mail_id', 'in', mailIds)
    .execute()
}

export async function countEvents({ db }: Context, campaignId: number): Promise<EventCounts> {
  const counts = await db
    .selectFrom('mail_events')
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count')])
    .where('campaign_id', '=', campaignId)
    .groupBy('kind')
    .execute()
  return Object.fromEntries(counts.map(({ kind, count }) => [kind, count]))
}
