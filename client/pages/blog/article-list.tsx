import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { Byline } from '../../components/byline.tsx'
import { PostArtwork } from '../../components/post-artwork.tsx'
import { topics } from '../../content/blog.ts'
import type { PostSummary, TopicName } from '../../shared/post.ts'

export const articlesAnchor = 'articles'

export function ArticleList({ posts, topic }: { posts: PostSummary[]; topic?: TopicName }): ReactNode {
  const shown = topic ? posts.filter(({ topics }) => topics.includes(topic)) : posts
  return (
    <section id={articlesAnchor} tabIndex={-1} className="shell my-20 outline-none lg:my-32">
      <div className="flex flex-wrap items-baseline justify-between gap-4 border-b pb-8">
        <h2 className="text-heading">{topic ? `${topics[topic].title} articles` : 'All articles'}</h2>
        {topic && (
          <Link to={`/blog#${articlesAnchor}`} className="link">
            Show all topics
          </Link>
        )}
      </div>
      {shown.length === 0 && <p className="py-8 text-muted">Nothing is published here yet.</p>}
      {shown.map((post) => (
        <article
          key={post.id}
          className="group relative grid items-center gap-x-8 gap-y-5 border-b py-8 sm:grid-cols-[1fr_2fr] lg:grid-cols-[20rem_minmax(0,44rem)] lg:gap-x-14"
        >
          <PostArtwork slug={post.slug} loading="lazy" className="aspect-8/5 rounded-lg border" />
          <div className="grid gap-3 wrap-anywhere">
            <h3 className="text-subheading transition-colors group-hover:text-accent">
              <Link to={`/blog/${post.slug}`} className="card-link">
                {post.title}
              </Link>
            </h3>
            <p className="text-muted">{post.excerpt}</p>
            <Byline post={post} />
          </div>
        </article>
      ))}
    </section>
  )
}
