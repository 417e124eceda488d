import type { ReactNode } from 'react'
import { defaultCategory } from '../content/blog.ts'
import type { PostSummary } from '../shared/post.ts'

export function categoryOf(post: PostSummary): string {
  return post.category || defaultCategory
}

export function Byline({ post }: { post: PostSummary }): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-4 text-sm text-muted">
      <span className="font-medium text-accent">{categoryOf(post)}</span>{' '}
      <time dateTime={post.publishedOn}>{post.date}</time> <span>{`${post.readMinutes} min read`}</span>
    </p>
  )
}
