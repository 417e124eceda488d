import { defaultCategory, teamByline } from '../../../client/content/blog.ts'
import { fieldLengths } from '../../../client/shared/admin/post-rules.ts'
import type { PostFields } from '../../../client/shared/admin/posts.ts'
import { formatCount } from '../../../client/shared/format-count.ts'
import { normaliseSlug, type PostBlock, topicNames } from '../../../client/shared/post.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { oneLine } from '../../one-line.ts'
import { readMarkdown } from './markdown/read.ts'
import { measurePicture, storedName } from './pictures.ts'

/** An author's fields, tidied and filled in, with the blocks that their Markdown makes. */
export interface Composition extends PostFields {
  content: PostBlock[]
  /** The addresses of pictures that are not stored. */
  missingPictures: string[]
  warnings: string[]
}

const excerptLength = 200

export async function compose(context: Context, typed: PostFields): Promise<Composition> {
  if (typed.body.length > fieldLengths.body) {
    const message = `The text is over the limit of ${formatCount(fieldLengths.body)} characters.`
    throw new CipherError('too_large', message, { field: 'body' })
  }
  const { suggestSlug } = await import('./slug.ts')
  const title = oneLine(typed.title)
  const slug = normaliseSlug(typed.slug) ?? (typed.slug.trim() || suggestSlug(title))
  const { blocks, warnings } = await readMarkdown(context, typed.body.replace(/[^\P{Cc}\n\r\t]/gu, ''), slug)

  const content: PostBlock[] = []
  const missingPictures = new Set<string>()
  for (const block of blocks) {
    const name = block.type === 'picture' && storedName(block.name, context.config.baseUrl)
    const size = name && (await measurePicture(context, name))
    if (block.type !== 'picture') content.push(block)
    else if (size) content.push({ ...block, name, ...size })
    else {
      missingPictures.add(block.name)
      if (block.alt) content.push({ type: 'paragraph', content: block.alt })
    }
  }
  if (content.some((block) => block.type === 'picture' && !block.alt)) {
    warnings.push('A picture has no description. Put one between its [ ], for readers who cannot see it.')
  }
  const topics = typed.topics.length > 0 ? typed.topics : [suggestSlug(typed.category)]

  return {
    title,
    slug,
    excerpt: oneLine(typed.excerpt) || excerptOf(content),
    category: oneLine(typed.category) || defaultCategory,
    topics: topicNames.filter((name) => topics.some((topic) => topic === name)),
    author: oneLine(typed.author) || teamByline,
    date: typed.date.trim(),
    body: typed.body,
    content,
    missingPictures: [...missingPictures],
    warnings,
  }
}

/** The opening of the first real paragraph: whole sentences if they fit, or else whole words. */
export function excerptOf(content: PostBlock[]): string {
  const paragraphs = content.flatMap((block) => (block.type === 'paragraph' ? oneLine(block.content) : []))
  const text = paragraphs.find(({ length }) => length > 40) ?? paragraphs[0] ?? ''
  if (text.length <= excerptLength) return text
  const opening = [...text].slice(0, excerptLength).join('')
  return /^.{60,}[.!?](?= )/.exec(opening)?.[0] ?? `${opening.replace(/[,;:]? \S*$/, '')}…`
}
