import { type List, type Picture, plainText, type Span, type Table } from './briefing.ts'

/** `content` is the plain text. `spans` is the same with its links and emphasis, if it has any. */
export interface TextBlock {
  type: 'paragraph' | 'heading' | 'subheading' | 'quote'
  content: string
  spans?: Span[]
}

/** `items` is the plain text. `rich` is the same with its numbering, nesting, links and emphasis, if it has any. */
export interface ListBlock {
  type: 'list'
  items: string[]
  rich?: List
}

export type PostBlock = TextBlock | ListBlock | { type: 'code'; content: string } | Table | Picture

export const topicNames = ['application-security', 'devsecops', 'offensive-security', 'threat-intelligence'] as const
export type TopicName = (typeof topicNames)[number]

export interface PostSummary {
  id: string
  slug: string
  title: string
  excerpt: string
  category: string
  topics: TopicName[]
  /** For display, such as "May 29, 2025". */
  date: string
  /** The same day as YYYY-MM-DD. */
  publishedOn: string
  author: string
  imageUrl: string
  readMinutes: number
}

export interface Post extends PostSummary {
  content: PostBlock[]
}

/** What an author supplies. The rest of a post is worked out from it. */
export type PostSource = Omit<Post, 'date' | 'imageUrl' | 'readMinutes'>

export const defaultFeaturedPostId = '4'

const wordsPerMinute = 200

/** The slug as it is stored, or null if no post could have it. */
export function normaliseSlug(typed: string): string | null {
  const slug = typed.trim().toLowerCase()
  return /^[\w-]{1,100}$/.test(slug) ? slug : null
}

/** A caller of the API may change the plain text alone, and it then wins. */
export function richSpans({ content, spans }: TextBlock): Span[] {
  return spans && plainText(spans) === content ? spans : [{ text: content }]
}

export function richList({ items, rich }: ListBlock): List {
  if (rich && plainItems(rich).join('\n') === items.join('\n')) return rich
  return { type: 'list', ordered: false, items: items.map((text) => ({ spans: [{ text }] })) }
}

export function plainItems({ items }: List): string[] {
  return items.flatMap(({ spans, sublist }) => [plainText(spans), ...(sublist ? plainItems(sublist) : [])])
}

export function textsOf(block: PostBlock): string[] {
  if (block.type === 'table') return [block.header ?? [], ...block.rows].flat().map(plainText)
  if (block.type === 'picture') return []
  return block.type === 'list' ? block.items : [block.content]
}

/** The excerpt that stands above the text. One that is only the text's own opening is not said twice. */
export function standfirstOf({ excerpt, content }: Pick<Post, 'excerpt' | 'content'>): string {
  const opening = content.find((block) => block.type === 'paragraph')
  const text = opening ? textsOf(opening).join('').replace(/\s+/g, ' ') : ''
  return text.startsWith(excerpt.replace(/…$/, '')) ? '' : excerpt
}

export function countWords(content: PostBlock[]): number {
  const text = content.flatMap(textsOf).join(' ')
  return text.match(/\S+/g)?.length ?? 0
}

export function readMinutes(content: PostBlock[]): number {
  return Math.max(1, Math.ceil(countWords(content) / wordsPerMinute))
}
