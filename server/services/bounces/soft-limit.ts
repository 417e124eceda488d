import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'

export const softLimit = { bounces: 3, campaigns: 5 }

/** The last sign-up, confirmation or undo by an admin. Bounces of mail from before then no longer count. */
export async function lastConfirmedAt({ db }: Context, subscriberId: number): Promise<number> {
  const { at } = await db
    .selectFrom('consent_events')
    .select((eb) => eb.fn.max<number | null>('at').as('at'))
    .where('subscriber_id', '=', subscriberId)
    .where('event', 'in', ['confirmed', 'subscribed', 'reinstated'])
    .executeTakeFirstOrThrow()
  return at ?? 0
}

/**
 * Whether this mail is in a run of its recipient's campaigns that has too many soft bounces. Looking only at the latest
 * run would not do: a server tries for days before it reports, and by then five more briefings have gone out.
 */
export async function reachesSoftLimit({ db }: Context, mail: Row<'mails'>, since: number): Promise<boolean> {
  const mails = await db
    .selectFrom('mails')
    .leftJoin('bounces', (join) => join.onRef('bounces.mail_id', '=', 'mails.id').on('bounces.kind', '=', 'soft'))
    .select(['mails.id', 'bounces.kind as bounce'])
    .where('subscriber_id', '=', mail.subscriber_id)
    .where('route', '=', mail.route)
    .where('status', 'not in', ['waiting', 'skipped'])
    .where((eb) => eb.or([eb('finished_at', 'is', null), eb('finished_at', '>=', since)]))
    .orderBy('campaign_id')
    .execute()

  return mails.some((_, start) => {
    const bounced = mails.slice(start, start + softLimit.campaigns).filter(({ bounce }) => bounce)
    return bounced.length >= softLimit.bounces && bounced.some(({ id }) => id === mail.id)
  })
}
