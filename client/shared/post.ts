export type PostBlock =
  { type: 'paragraph' | 'heading' | 'subheading' | 'quote'; content: string } | { type: 'list'; items: string[] }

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

export function countWords(content: PostBlock[]): number {
  const text = content.flatMap((block) => (block.type === 'list' ? block.items : block.content)).join(' ')
  return text.match(/\S+/g)?.length ?? 0
}

export function readMinutes(content: PostBlock[]): number {
  return Math.max(1, Math.ceil(countWords(content) / wordsPerMinute))
}
