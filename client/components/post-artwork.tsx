import type { ReactNode } from 'react'

interface PostArtworkProps {
  slug: string
  className: string
  loading?: 'lazy'
}

export function PostArtwork({ slug, className, loading }: PostArtworkProps): ReactNode {
  return (
    <img
      src={`/images/posts/${slug}.svg`}
      alt=""
      width={1200}
      height={800}
      loading={loading}
      className={`w-full bg-surface object-cover ${className}`}
    />
  )
}
