import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { type MailedPost, postMail, postSubject } from '../../mail/templates/post.tsx'
import { postKeyOf } from '../campaigns/article.ts'
import type { Content } from '../campaigns/content.ts'
import { findEarlierSends } from '../campaigns/earlier.ts'
import { renderedContent } from '../campaigns/rendered.ts'
import { checkSubject } from '../campaigns/subject.ts'
import { findRow, findRowById, toPost } from './posts.ts'

export type PostToMail = MailedPost & { id: string }

/** A trial is a preview or a test mail, which a draft may have. */
export type MailUse = 'trial' | 'campaign'

const namePrefix = 'Blog post: '

/** A post is known by its id, so correcting it or giving it another subject does not mail it again. */
export function postContent({ config }: Pick<Context, 'config'>, post: PostToMail, chosenSubject?: string): Content {
  const subject = subjectOf(post.title, checkSubject(chosenSubject))
  return {
    name: namePrefix + (post.title.trim() || post.slug),
    subject,
    briefingDate: null,
    briefingKind: null,
    ...renderedContent(postKeyOf(post.id), (audience) => postMail(config, post, { audience, subject })),
    check: async () => [],
    async findLastEditor(context) {
      const row = await findRowById(context, Number(post.id) || 0)
      return row?.edited_by ?? row?.updated_by ?? null
    },
  }
}

/** The subject that someone chose for this post's campaign, which a command without one of its own keeps. */
export async function chosenSubjectOf(context: Context, post: PostToMail): Promise<string | undefined> {
  const campaign = (await findEarlierSends(context, postKeyOf(post.id)))?.campaign
  return campaign && campaign.subject !== subjectOf(campaign.name.slice(namePrefix.length))
    ? campaign.subject
    : undefined
}

function subjectOf(title: string, chosen?: string): string {
  return postSubject({ title: title.replace(/\s+/g, ' ') }, chosen)
}

export async function requirePost(context: Context, slug: string, use: MailUse): Promise<PostToMail> {
  const row = await findRow(context, slug)
  if (!row) throw new CipherError('not_found', `There is no published post called ${JSON.stringify(slug)}.`)
  return toMail(context, row, use)
}

/** A post as a caller describes it. What the caller leaves out comes from the site's own post, if it has one. */
export async function completePost(context: Context, given: Partial<PostToMail>, use: MailUse): Promise<PostToMail> {
  const row = await findGivenRow(context, given)
  const slug = row?.slug ?? given.slug
  if (!slug) throw new CipherError('invalid_input', 'blog_data must have a slug, or the id of a published post.')

  const blank = { id: slug, title: '', excerpt: '', category: '', date: '', author: '', content: [] }
  const post = { ...blank, ...(row && toMail(context, row, use)), ...given, slug, isOffSite: !row }
  if (post.content.length === 0 && !post.excerpt.trim()) {
    throw new CipherError('invalid_input', `blog_data has no content, and there is no published post called "${slug}".`)
  }
  return post
}

export function findGivenRow(context: Context, { slug, id }: Partial<PostToMail>): Promise<Row<'posts'> | undefined> {
  return slug ? findRow(context, slug) : findRowById(context, Number(id) || 0)
}

function toMail(context: Context, row: Row<'posts'>, use: MailUse): PostToMail {
  if (row.is_published || use === 'trial') return toPost(context, row)
  throw new CipherError(
    'conflict',
    `"${row.slug}" is a draft, so the mail's link would lead nowhere. Publish it first.`,
  )
}
