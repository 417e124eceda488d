import type { PostFields, PostPreview } from '../../../client/shared/admin/posts.ts'
import { normaliseSlug } from '../../../client/shared/post.ts'
import type { Context } from '../../context.ts'
import { compose } from './compose.ts'
import { fieldFaults, isDay, publishingFaults } from './faults.ts'
import { toPost } from './posts.ts'
import { slugFault } from './save.ts'
import { columnsOf } from './write.ts'

/** A post as it would be if it were published now, however unfinished. `id` is missing until it has been saved. */
export async function previewPost(
  context: Context,
  fields: PostFields,
  id?: number,
): Promise<Omit<PostPreview, 'html'>> {
  const post = await compose(context, fields)
  const faults = [...fieldFaults(post), await slugFault(context, post.slug, id), ...publishingFaults(post)]
  const columns = columnsOf(context, {
    ...post,
    title: post.title || 'Untitled',
    slug: normaliseSlug(post.slug) ?? 'untitled',
    date: isDay(post.date) ? post.date : '',
  })
  return {
    post: toPost(context, { ...columns, id: id ?? 0 }),
    faults: faults.flatMap((fault) => fault?.message ?? []),
    warnings: post.warnings,
  }
}
