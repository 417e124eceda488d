import type { Digest } from '../../../../client/shared/digest.ts'
import type { Context } from '../../../context.ts'
import { transact } from '../../../transact.ts'
import { listRequestsAbout } from '../../campaigns/approval/requests.ts'
import { isDigest, isDigestOf, lastDayIn } from '../../campaigns/cadence.ts'
import { listsOf } from '../../campaigns/lists.ts'
import { currentMessage, listCampaignsOf, reviseCampaigns } from '../../campaigns/revise.ts'
import { type Campaign, markPaused, requireCampaign } from '../../campaigns/status.ts'
import { digestContent } from './content.ts'
import { readWeek } from './week.ts'

/**
 * A digest that is still to go must not spread a replaced headline or a dead link. Nor must the web copy or a retry of
 * one that has gone with the briefing of `changedKey`. Call it in a transaction.
 */
export async function refreshDigests(context: Context, changedKey?: string): Promise<void> {
  const changed = changedKey === undefined ? undefined : (await listCampaignsOf(context, changedKey)).at(-1)
  const day = changed?.briefing_kind === 'daily' ? changed.briefing_date : null
  const digests = context.db
    .selectFrom('campaigns')
    .selectAll()
    .where(isDigest)
    .where((eb) =>
      eb.or([
        eb('status', 'in', ['scheduled', 'sending', 'paused']),
        eb('status', '=', 'sent').and(day === null ? eb.lit(false) : isDigestOf(day)),
      ]),
    )
  for (const campaign of await digests.execute()) await rebuild(context, campaign)
}

/** Dailies go out, or are cancelled, while a digest waits for its time. Any other campaign is left alone. */
export async function refreshAsItStarts(context: Context, { id, content_key }: Campaign): Promise<void> {
  if (!lastDayIn(content_key)) return
  await transact(context, async (context) => rebuild(context, await requireCampaign(context, id)))
}

async function rebuild(context: Context, campaign: Campaign): Promise<void> {
  const message = await currentMessage(context, campaign)
  const week = await readWeekAgain(context, campaign, listsOf(campaign), message)
  const content = digestContent(context, week, campaign.subject)
  if ((await content.compare(context, campaign)).change) await reviseCampaigns(context, content, '(system)')
  if (week.briefings.length === 0) await markPaused(context, campaign.id, 'admin', 'No briefing is left in its week.')
}

/** The week of a digest that was rendered as `html`, with its briefings as they now stand. */
export async function readWeekAgain(
  context: Context,
  { content_key }: Campaign,
  lists: string[],
  { html }: { html: string },
): Promise<Digest> {
  const week = await readWeek(context, lastDayIn(content_key) ?? '', lists)
  if ((await listRequestsAbout(context, content_key)).length === 0) return week
  // Publishing a post takes no approval, so it must not be a way into a digest that has had one.
  return { ...week, posts: week.posts.filter(({ path }) => html.includes(`${path}"`)) }
}
