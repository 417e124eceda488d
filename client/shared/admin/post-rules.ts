import { second } from '../durations.ts'
import type { PostFields } from './posts.ts'

export const fieldLengths = { title: 200, excerpt: 500, category: 60, author: 100, body: 200_000 } as const

export const blankPost: PostFields = {
  title: '',
  slug: '',
  excerpt: '',
  category: '',
  topics: [],
  author: '',
  date: '',
  body: '',
}

/** How often an open editor asks who else has the post open. */
export const editorHeartbeat = 5 * second

export function fieldsOf({ title, slug, excerpt, category, topics, author, date, body }: PostFields): PostFields {
  return { title, slug, excerpt, category, topics, author, date, body }
}
