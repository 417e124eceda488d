import { isDeepStrictEqual } from 'node:util'
import { blankPost, fieldsOf } from '../../../client/shared/admin/post-rules.ts'
import type { SavedPost } from '../../../client/shared/admin/posts.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { storePictures } from '../pictures.ts'
import { compose } from './compose.ts'
import type { PostFile } from './import.ts'
import { findRow } from './posts.ts'
import { openPost } from './records.ts'
import { savePost, slugFault } from './save.ts'
import { latinSlug, suggestSlug } from './slug.ts'
import { featurePost, requireSlug } from './status.ts'
import { changePosts } from './write.ts'

export interface FileOptions {
  /** In place of the file's own. */
  title?: string
  slug?: string
  draft?: boolean
  /** The slug of a post to overwrite. */
  replace?: string
}

interface PublishedFile extends SavedPost {
  outcome: 'created' | 'updated' | 'unchanged'
}

/** Publishing a file again updates its post. What the file leaves out stays as it was. */
export function publishFile(
  context: Context,
  actor: string,
  file: PostFile & { path: string },
  { title = file.fields.title ?? '', slug = file.fields.slug, draft = file.isDraft, replace }: FileOptions,
): Promise<PublishedFile> {
  return changePosts(context, async (context) => {
    await storePictures(context, file.pictures)
    const row = replace
      ? await requireSlug(context, replace)
      : await findEarlier(context, slug || (await slugOfTitle(context, title, file.path)), file.path)
    const before = row && (await openPost(context, row.id))
    // Only --replace renames a post, so a file with a slug that was left behind does not bring it back.
    const fields = {
      ...(before ? fieldsOf(before) : blankPost),
      ...file.fields,
      title: title || before?.title || '',
      slug: (before && !replace ? '' : slug) || before?.slug || '',
    }

    const composed = await compose(context, fields)
    const isSame =
      before &&
      isDeepStrictEqual(fieldsOf(composed), { ...fieldsOf(before), excerpt: row.excerpt }) &&
      draft === (before.status === 'draft')
    const { post } = isSame
      ? { post: before }
      : await savePost(context, actor, { fields, publish: !draft, over: before, sourceFile: file.path })
    if (file.isFeatured && !draft) await featurePost(context, actor, post.id)
    return {
      outcome: isSame ? 'unchanged' : before ? 'updated' : 'created',
      post: await openPost(context, post.id),
      warnings: [...file.warnings, ...composed.warnings],
    }
  })
}

/** A post that version 1.0 made from this file is still its post, though the title would now give another slug. */
async function slugOfTitle(context: Context, title: string, path: string): Promise<string> {
  const earlier = await findRow(context, latinSlug(title))
  return earlier?.source_file === path ? latinSlug(title) : suggestSlug(title)
}

/** The post that this file made before. Any other with its slug, or one edited in the browser since, is in the way. */
async function findEarlier(context: Context, slug: string, path: string): Promise<Row<'posts'> | undefined> {
  const row = await findRow(context, slug)
  if (!row || row.source_file === path) return row
  const taken = await slugFault(context, slug.trim().toLowerCase())
  const edited = !row.source_file && row.updated_by ? ' It was last saved in the back office.' : ''
  throw new CipherError(
    'conflict',
    `${taken?.message}${edited} Give another with --slug, or overwrite it with --replace ${row.slug}.`,
  )
}
