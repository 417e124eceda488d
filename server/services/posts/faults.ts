import { fieldLengths } from '../../../client/shared/admin/post-rules.ts'
import type { PostFields } from '../../../client/shared/admin/posts.ts'
import { normaliseSlug } from '../../../client/shared/post.ts'
import { CipherError } from '../../errors.ts'
import type { Composition } from './compose.ts'
import { markingOf } from './marking.ts'

function fault(field: keyof PostFields, message: string): CipherError {
  return new CipherError('invalid_input', message, { field })
}

export function isDay(text: string): boolean {
  return /^\d{4}-/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text
}

/** What keeps a post from being saved at all. */
export function fieldFaults(post: Composition): CipherError[] {
  const faults: CipherError[] = []
  if (!post.title) faults.push(fault('title', 'The post has no title.'))
  for (const field of ['title', 'excerpt', 'category', 'author'] as const) {
    const most = fieldLengths[field]
    if (post[field].length > most) faults.push(fault(field, `The ${field} is over the limit of ${most} characters.`))
  }
  if (!normaliseSlug(post.slug)) {
    const cause = post.slug ? `${JSON.stringify(post.slug)} cannot be a slug` : 'No slug can be made from the title'
    faults.push(fault('slug', `${cause}. Use 1 to 100 letters (a to z), digits, hyphens or underscores.`))
  }
  if (post.date && !isDay(post.date)) {
    faults.push(fault('date', `${JSON.stringify(post.date)} is not a date. Write it as YYYY-MM-DD.`))
  }
  return faults
}

/** What a draft may have, but a published post may not. */
export function publishingFaults(post: Composition): CipherError[] {
  const faults = post.missingPictures.map((address) =>
    fault('body', `The picture ${JSON.stringify(address.slice(0, 80))} is missing. Add it as a file, or take it out.`),
  )
  if (post.content.length === 0) faults.push(fault('body', 'The post has no text.'))

  const tlp = markingOf(post)
  if (tlp) {
    const reason = `The text is marked TLP:${tlp}, and anyone can read a post. Its owner must mark it TLP:CLEAR first.`
    faults.push(new CipherError('held', reason, { field: 'body', held: ['tlp'], holds: [{ check: 'tlp', reason }] }))
  }
  return faults
}
