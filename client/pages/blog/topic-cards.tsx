import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { tinted } from '../../components/style.ts'
import { topics } from '../../content/blog.ts'
import { plural } from '../../shared/plural.ts'
import { type PostSummary, type TopicName, topicNames } from '../../shared/post.ts'
import { articlesAnchor } from './article-list.tsx'

export function TopicCards({ posts, chosen }: { posts: PostSummary[]; chosen?: TopicName }): ReactNode {
  return (
    <section className="shell mt-5">
      <h2 className="sr-only">Topics</h2>
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4 lg:gap-5">
        {topicNames.map((name) => {
          const { title, description, colour } = topics[name]
          return (
            <li
              key={name}
              style={tinted(colour)}
              className={`lift relative flex flex-col rounded-xl border p-6 ${name === chosen ? 'border-tint/60 bg-tint/5' : ''}`}
            >
              <h3 className="text-lg font-medium">{title}</h3>
              <p className="mt-1.5 mb-5 text-sm text-muted">{description}</p>
              <p className="mt-auto flex justify-between text-sm text-muted">
                <span>{plural(posts.filter(({ topics }) => topics.includes(name)).length, 'article')}</span>
                <Link
                  to={`/blog?topic=${name}#${articlesAnchor}`}
                  className="card-link flex items-center gap-1.5 font-medium text-tint"
                >
                  Explore <span className="sr-only">{title}</span> <ArrowRight size={16} />
                </Link>
              </p>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
