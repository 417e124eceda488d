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

export function fieldsOf({ title, slug, excerpt, category, topics, author, date, body }: PostFields): PostFields {
  return { title, slug, excerpt, category, topics, author, date, body }
}
