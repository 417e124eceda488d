import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { type MailedPost, postMail, postSubject } from '../../mail/templates/post.tsx'
import type { Content } from '../campaigns/content.ts'
import { checkSubject } from '../campaigns/subject.ts'
import { findRow, findRowById, toPost } from './posts.ts'

export type PostToMail = MailedPost & { id: string }

/** A trial is a preview or a test mail, which a draft may have. */
export type MailUse = 'trial' | 'campaign'

/** A post is known by its id, so correcting it or giving it another subject does not mail it again. */
export function postContent({ config }: Pick<Context, 'config'>, post: PostToMail, chosenSubject?: string): Content {
  const key = `post:${post.id}`
  const subject = postSubject({ title: post.title.replace(/\s+/g, ' ') }, checkSubject(chosenSubject))
  return {
    name: `Blog post: ${post.title.trim() || post.slug}`,
    subject,
    briefingDate: null,
    findKey: async () => key,
    store: async () => key,
    storePictures: async () => undefined,
    check: async () => [],
    render: (audience) => postMail(config, post, { audience, subject }),
  }
}

export async function requirePost(context: Context, slug: string, use: MailUse): Promise<PostToMail> {
  const row = await findRow(context, slug)
  if (!row) throw new CipherError('not_found', `There is no published post called ${JSON.stringify(slug)}.`)
  return toMail(context, row, use)
}

/** A post as a caller describes it. What the caller leaves out comes from the site's own post, if it has one. */
export async function completePost(context: Context, given: Partial<PostToMail>, use: MailUse): Promise<PostToMail> {
  const row = given.slug ? await findRow(context, given.slug) : await findRowById(context, Number(given.id) || 0)
  const slug = row?.slug ?? given.slug
  if (!slug) throw new CipherError('invalid_input', 'blog_data must have a slug, or the id of a published post.')

  const blank = { id: slug, title: '', excerpt: '', category: '', date: '', author: '', content: [] }
  const post = { ...blank, ...(row && toMail(context, row, use)), ...given, slug }
  if (post.content.length === 0 && !post.excerpt.trim()) {
    throw new CipherError('invalid_input', `blog_data has no content, and there is no published post called "${slug}".`)
  }
  return post
}

function toMail(context: Context, row: Row<'posts'>, use: MailUse): PostToMail {
  if (row.is_published || use === 'trial') return toPost(context, row)
  throw new CipherError(
    'conflict',
    `"${row.slug}" is a draft, so the mail's link would lead nowhere. Publish it first.`,
  )
}
