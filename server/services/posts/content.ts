import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { type MailedPost, postMail, postSubject } from '../../mail/templates/post.tsx'
import type { Content } from '../campaigns/content.ts'
import { checkSubject } from '../campaigns/subject.ts'
import { findPost, listPosts } from './posts.ts'

export type PostToMail = MailedPost & { id: string }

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

export async function requirePost(context: Context, slug: string): Promise<PostToMail> {
  const post = await findPost(context, slug)
  if (!post) throw new CipherError('not_found', `There is no published post called ${JSON.stringify(slug)}.`)
  return post
}

/** A post as a caller describes it. What the caller leaves out comes from the site's own post, if it has one. */
export async function completePost(context: Context, given: Partial<PostToMail>): Promise<PostToMail> {
  const slug = given.slug ?? (await listPosts(context)).find(({ id }) => id === given.id)?.slug
  if (!slug) throw new CipherError('invalid_input', 'blog_data must have a slug, or the id of a published post.')

  const blank = { id: slug, title: '', excerpt: '', category: '', date: '', author: '', content: [] }
  const post = { ...blank, ...(await findPost(context, slug)), ...given, slug }
  if (post.content.length === 0 && !post.excerpt.trim()) {
    throw new CipherError('invalid_input', `blog_data has no content, and there is no published post called "${slug}".`)
  }
  return post
}
