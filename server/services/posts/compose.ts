import { defaultCategory, teamByline } from '../../../client/content/blog.ts'
import { fieldLengths } from '../../../client/shared/admin/post-rules.ts'
import type { PostFields } from '../../../client/shared/admin/posts.ts'
import { formatCount } from '../../../client/shared/format-count.ts'
import { normaliseSlug, type PostBlock, suggestSlug, topicNames } from '../../../client/shared/post.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { oneLine } from '../../one-line.ts'
import { indicatorsIn } from '../briefings/layout/spans.ts'
import { isRemote, type Setting } from './markdown/inlines.ts'
import { readBlocks } from './markdown/read.ts'
import { pictureAddresses, tokensOf } from './markdown/tokens.ts'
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
  const { baseUrl } = context.config
  const title = oneLine(typed.title)
  const slug = normaliseSlug(typed.slug) ?? (typed.slug.trim() || suggestSlug(title))
  const tokens = tokensOf(typed.body.replace(/[^\P{Cc}\n\r\t]/gu, ''))

  const pictures: Setting['pictures'] = new Map()
  const missingPictures: string[] = []
  for (const address of pictureAddresses(tokens)) {
    const name = storedName(address, baseUrl)
    const size = name && (await measurePicture(context, name))
    if (size) pictures.set(address, { name, ...size })
    else if (!isRemote(address)) missingPictures.push(address)
  }
  const warnings = new Set<string>()
  // Markdown's marks are no part of an address.
  const indicators = new Set(indicatorsIn(typed.body.replaceAll('\\', '').replace(/`|\*(?!\**p)/g, ' ')))
  const content = readBlocks(tokens, { baseUrl, slug, pictures, indicators, warnings })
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
    missingPictures,
    warnings: [...warnings],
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
