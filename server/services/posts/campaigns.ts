import type { PostCampaign } from '../../../client/shared/admin/posts.ts'
import type { Context } from '../../context.ts'
import { postIdIn } from '../campaigns/article.ts'
import { toRecord } from '../campaigns/reports.ts'
import { chosenSubjectOf, postContent } from './content.ts'
import { findRowById, toPost } from './posts.ts'

/** The campaigns of the site's posts that still have mail to send. */
export async function listWaitingCampaigns(context: Context): Promise<PostCampaign[]> {
  const unfinished = context.db
    .selectFrom('campaigns')
    .selectAll()
    .where('status', 'in', ['scheduled', 'sending', 'paused'])
  const waiting: PostCampaign[] = []
  for (const campaign of await unfinished.orderBy('id').execute()) {
    const row = await findRowById(context, postIdIn(campaign.content_key) ?? 0)
    if (!row) continue
    const post = toPost(context, row)
    const subject = await chosenSubjectOf(context, post)
    const { change } = await postContent(context, post, subject).compare(context, campaign)
    waiting.push({
      post_id: row.id,
      campaign: toRecord(context, campaign),
      chosen_subject: subject ?? null,
      state: !row.is_published ? 'unpublished' : change === 'text' ? 'outdated' : 'current',
    })
  }
  return waiting
}
