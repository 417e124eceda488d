import type { ConsentRecord, MailRecord } from '../../../client/shared/admin/subscribers.ts'
import type { Context } from '../../context.ts'
import { isSingleMailTo } from '../queue/wipe.ts'
import { fromStored } from './list-mask.ts'

const iso = (time: number): string => new Date(time).toISOString()

/** Oldest first. */
export async function consentHistory({ db }: Context, subscriberId: number): Promise<ConsentRecord[]> {
  const events = await db
    .selectFrom('consent_events')
    .select(['event', 'lists', 'private_lists', 'source', 'actor', 'ip_address', 'wording', 'at'])
    .where('subscriber_id', '=', subscriberId)
    .orderBy('id')
    .execute()
  return events.map(({ private_lists, ...event }) => ({
    ...event,
    lists: fromStored({ lists: event.lists, private_lists }),
    at: iso(event.at),
  }))
}

/** Newest first. A limit of -1 is none. */
export async function mailHistory(
  context: Context,
  { id, email }: { id: number | null; email: string },
  limit: number = -1,
): Promise<MailRecord[]> {
  const all = context.db.selectFrom('mails').select('id')
  const ids = all.where('subscriber_id', '=', id).unionAll(all.where(isSingleMailTo(context, email)))
  const mails = await context.db
    .selectFrom('mails')
    .innerJoin('messages', 'messages.id', 'message_id')
    .select(['mails.id', 'kind', 'campaign_id', 'subject', 'marking', 'status', 'detail', 'due_at', 'finished_at'])
    .where('mails.id', 'in', ids)
    .orderBy('mails.id', 'desc')
    .limit(limit)
    .execute()

  const records: MailRecord[] = []
  for (const { campaign_id, due_at, finished_at, detail, marking, ...mail } of mails) {
    records.push({
      ...mail,
      ...(marking !== null && { is_restricted: true }),
      // For mail that left, the relay's answer says something about our machines and nothing about the person.
      detail: mail.status === 'sent' ? null : detail,
      at: iso(finished_at ?? due_at),
      ...(campaign_id === null ? { events: [], clicks: [] } : await activityOn(context, campaign_id, mail.id)),
    })
  }
  return records
}

async function activityOn(
  { db }: Context,
  campaignId: number,
  mailId: number,
): Promise<Pick<MailRecord, 'events' | 'clicks'>> {
  const events = await db
    .selectFrom('mail_events')
    .select(['kind', 'at'])
    .where('campaign_id', '=', campaignId)
    // Named, so that the key is used and the campaign's other events are not read.
    .where('kind', 'in', ['opened', 'clicked', 'bounced', 'unsubscribed'])
    .where('mail_id', '=', mailId)
    .orderBy('at')
    .execute()
  const clicks = await db
    .selectFrom('clicks')
    .innerJoin('campaign_links as links', (join) =>
      join.onRef('links.campaign_id', '=', 'clicks.campaign_id').onRef('links.number', '=', 'clicks.link'),
    )
    .select(['url', 'is_automated', 'at'])
    .where('mail_id', '=', mailId)
    .orderBy('at')
    .execute()
  return {
    events: events.map(({ kind, at }) => ({ kind, at: iso(at) })),
    clicks: clicks.map(({ url, is_automated, at }) => ({ url, is_automated: is_automated === 1, at: iso(at) })),
  }
}
