import type { Context } from '../../../context.ts'
import { isDigest, lastDayIn } from '../../campaigns/cadence.ts'
import { listsOf } from '../../campaigns/lists.ts'
import { currentMessage, reviseCampaigns } from '../../campaigns/revise.ts'
import { markPaused } from '../../campaigns/status.ts'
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
    const week = await readWeek(context, lastDayIn(campaign.content_key) ?? '', listsOf(campaign))
    // Publishing a post takes no approval, so it must not be a way into a digest that has had one.
    const { html } = await currentMessage(context, campaign)
    const posts = week.posts.filter(({ path }) => html.includes(`${path}"`))
    const content = digestContent(context, { ...week, posts }, campaign.subject)
    if ((await content.compare(context, campaign)).change) await reviseCampaigns(context, content, 'system')
    if (week.briefings.length === 0) await markPaused(context, campaign.id, 'admin', 'No briefing is left in its week.')
  }
}
