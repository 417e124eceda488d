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
