import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLoaderData, useSearchParams } from 'react-router'
import { Byline } from '../../components/byline.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { SignUpSection } from '../../components/newsletter/sign-up-section.tsx'
import { backToHome, PageIntro } from '../../components/page-intro.tsx'
import { PostArtwork } from '../../components/post-artwork.tsx'
import { blog } from '../../content/blog.ts'
import type { BlogIndex } from '../../shared/page-data.ts'
import { type PostSummary, topicNames } from '../../shared/post.ts'
import { ArticleList } from './article-list.tsx'
import { BriefingsTeaser } from './briefings-teaser.tsx'
import { TopicCards } from './topic-cards.tsx'

export function Page(): ReactNode {
  const { posts, featured } = useLoaderData<BlogIndex>()
  const [query] = useSearchParams()
  const topic = topicNames.find((name) => name === query.get('topic'))

  return (
    <div className="pb-20 lg:pb-32">
      <Metadata {...blog} />
      <PageIntro {...blog} back={backToHome} />
      {featured && <Featured post={featured} />}
      <TopicCards posts={posts} chosen={topic} />
      <ArticleList posts={posts} topic={topic} />
      <BriefingsTeaser />
      <SignUpSection />
    </div>
  )
}

function Featured({ post }: { post: PostSummary }): ReactNode {
  return (
    <section className="shell">
      <div className="panel lift relative grid overflow-hidden md:grid-cols-2">
        <div className="flex flex-col items-start gap-5 p-6 wrap-anywhere sm:p-8 lg:p-14">
          <h2 className="eyebrow text-muted">Featured Security Analysis</h2>
          <h3 className="text-subheading lg:text-[2.5rem]/[1.1]">{post.title}</h3>
          <p className="text-muted">{post.excerpt}</p>
          <Byline post={post} />
          <Link to={`/blog/${post.slug}`} className="button button-primary card-link mt-3">
            Read Full Article <ArrowRight size={18} />
          </Link>
        </div>
        <PostArtwork slug={post.slug} className="h-full max-md:order-first" />
      </div>
    </section>
  )
}
