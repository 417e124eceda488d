import { dayIn } from '../../../client/shared/dates.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { recordAudit } from '../audit.ts'
import type { Content } from '../campaigns/content.ts'
import { compose } from './compose.ts'
import { completePost, findGivenRow, type PostToMail, postContent } from './content.ts'
import { publishingFaults } from './faults.ts'
import { toPost } from './posts.ts'
import { openPost, requireRow } from './records.ts'
import { changePosts, revise } from './write.ts'

// An analyst cannot publish, so their request to mail a draft asks for its publication too.

export const draftChanged = 'The draft has changed since this was asked, so it must be asked for again.'

/** A draft is taken as it is stored, whatever else is given, so that what is published is what the approver read. */
export async function contentToAskFor(
  context: Context,
  given: Partial<PostToMail>,
  subject?: string,
): Promise<Content> {
  const row = await findGivenRow(context, given)
  if (!row || row.is_published) return postContent(context, await completePost(context, given, 'campaign'), subject)
  const [fault] = publishingFaults(await compose(context, await openPost(context, row.id)))
  if (fault) throw fault
  return {
    ...postContent(context, toPost(context, row), subject),
    draftRevision: row.revision,
    warnings: ['This post is a draft. Approving also publishes it on the site, at once.'],
  }
}

/** An undated one gets the day of the request, which its mail shows. */
export function publishAskedDraft(
  context: Context,
  approver: string,
  { id, revision, askedAt }: { id: number; revision: number; askedAt: number },
): Promise<void> {
  return changePosts(context, async (context) => {
    const row = await requireRow(context, id)
    if (row.revision !== revision) throw new CipherError('conflict', draftChanged)
    const published_on = row.published_on || dayIn(context.config.timeZone, askedAt)
    await revise(context, approver, row, { is_published: 1, published_on })
    await recordAudit(context, approver, 'post.publish', { id, slug: row.slug })
  })
}
