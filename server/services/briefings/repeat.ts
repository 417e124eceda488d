import { type SelectQueryBuilder, sql } from 'kysely'
import type { MailingList } from '../../../client/shared/admin/list-rules.ts'
import type { BriefingKind } from '../../../client/shared/briefing.ts'
import type { Hold } from '../../../client/shared/campaign.ts'
import { longDate } from '../../../client/shared/dates.ts'
import { day } from '../../../client/shared/durations.ts'
import type { Tables } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { listsOf, sharesReaders } from '../campaigns/lists.ts'
import type { Campaign } from '../campaigns/status.ts'
import { routeOf } from '../queue/queue.ts'
import { checkSentBeforeUpgrade } from './before-upgrade.ts'
import type { ReadBriefing } from './read.ts'
import { findBriefingKey } from './store.ts'

interface Filing {
  name: string
  briefingDate: string
  briefingKind: BriefingKind
}

/** Those that have gone out or will. A rehearsal does not count once there is a relay. */
export function uncancelledCampaigns({ db, config }: Context): SelectQueryBuilder<Tables, 'campaigns', object> {
  return db
    .selectFrom('campaigns')
    .where('status', '!=', 'cancelled')
    .where('route', 'in', ['relay', routeOf(config)])
}

/** The campaigns that a briefing of this kind, for these lists, could repeat. The drop folder counts the same ones. */
export function comparableCampaigns(
  context: Context,
  kind: BriefingKind,
  lists: readonly string[],
): SelectQueryBuilder<Tables, 'campaigns', object> {
  return uncancelledCampaigns(context).where('briefing_kind', '=', kind).where(sharesReaders(lists))
}

/** One hold at most, since one override answers it. `own` is the campaign that the document would change. */
export async function checkRepeat(
  context: Context,
  document: ReadBriefing,
  filing: Filing,
  lists: MailingList[],
  own?: Campaign,
): Promise<Hold[]> {
  const { name, briefingDate, briefingKind: kind } = filing
  const names = lists.map((list) => list.name)
  // The name holds the kind and the date or title, and was checked for the campaign's lists when it got them.
  const checked = own?.name === name ? listsOf(own) : []
  const key = own?.content_key ?? (await findBriefingKey(context, document))
  const others = comparableCampaigns(context, kind, names)
    .select(['id', 'status', 'is_unapproved'])
    .where(({ not }) => not(sharesReaders(checked)))
    .where('content_key', 'is not', key)
  const alike =
    kind === 'alert'
      ? others.where(sql`lower(name)`, '=', sql`lower(${name})`).where('due_at', '>', context.clock.now() - day)
      : others.where('briefing_date', '=', briefingDate)
  const other = await alike.orderBy('id').executeTakeFirst()
  if (!other) {
    // By the file's own date, since another one given with --date does not make it another text.
    const { briefing, fileDate: date = briefing.date } = document
    const isPublic = lists.some(({ is_private }) => !is_private)
    return key === null && kind === 'daily' && isPublic ? checkSentBeforeUpgrade(context, { ...briefing, date }) : []
  }

  const what = {
    daily: `A different briefing for ${longDate(briefingDate)}`,
    weekly: `A different weekly review for ${longDate(briefingDate)}`,
    alert: 'An alert with this title, in the last 24 hours,',
  }[kind]
  const advice = other.is_unapproved
    ? ' If its request for approval is withdrawn or rejected, this can take its place.'
    : ''
  const reason = `${what} is campaign ${other.id} (${other.status}).${advice}`
  return [{ check: 'repeat', reason, ...(key === null && { may_correct: other.id }) }]
}
