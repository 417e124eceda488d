import type { Digest } from '../../../../client/shared/digest.ts'
import type { Context } from '../../../context.ts'
import { isDigest, lastDayIn } from '../../campaigns/cadence.ts'
import { listsOf } from '../../campaigns/lists.ts'
import { currentMessage, reviseCampaigns } from '../../campaigns/revise.ts'
import { type Campaign, markPaused } from '../../campaigns/status.ts'
import { digestContent } from './content.ts'
import { readWeek } from './week.ts'

/** A digest that is still to go must not spread a replaced headline or a dead link. Call it in a transaction. */
export async function refreshDigests(context: Context): Promise<void> {
  const unfinished = context.db
    .selectFrom('campaigns')
    .selectAll()
    .where(isDigest)
    .where('status', 'in', ['scheduled', 'sending', 'paused'])
  for (const campaign of await unfinished.execute()) {
    const week = await readWeekAgain(context, campaign, listsOf(campaign), await currentMessage(context, campaign))
    const content = digestContent(context, week, campaign.subject)
    if ((await content.compare(context, campaign)).change) await reviseCampaigns(context, content, 'system')
    if (week.briefings.length === 0) await markPaused(context, campaign.id, 'admin', 'No briefing is left in its week.')
  }
}

/** The week of a digest that was rendered as `html`, with its briefings as they now stand. */
export async function readWeekAgain(
  context: Context,
  { content_key }: Campaign,
  lists: string[],
  { html }: { html: string },
): Promise<Digest> {
  const week = await readWeek(context, lastDayIn(content_key) ?? '', lists)
  // Publishing a post takes no approval, so it must not be a way into a digest that has had one.
  return { ...week, posts: week.posts.filter(({ path }) => html.includes(`${path}"`)) }
}
