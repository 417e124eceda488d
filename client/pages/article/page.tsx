import type { ReactNode } from 'react'
import { Link, useLoaderData } from 'react-router'
import { Byline, categoryOf } from '../../components/byline.tsx'
import { DeadEnd } from '../../components/dead-end.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { openNewsletterPopup } from '../../components/newsletter/popup-triggers.ts'
import { BackLink } from '../../components/page-intro.tsx'
import { PostArtwork } from '../../components/post-artwork.tsx'
import { Blocks } from '../../components/reading/blocks.tsx'
import { ContentsPanel } from '../../components/reading/contents-panel.tsx'
import { ReadingLayout } from '../../components/reading/reading-layout.tsx'
import { anchorBlocks, outline } from '../../components/reading/sections.ts'
import { blog, steppedPostSlug } from '../../content/blog.ts'
import { articleSchema } from '../../content/structured-data.ts'
import { useSite } from '../../hooks/use-site.ts'
import { type Post, standfirstOf } from '../../shared/post.ts'
import { Steps } from './steps.tsx'

const notFound = { title: 'Post not found', text: "We couldn't find the post you're looking for." }

export function Page(): ReactNode {
  const post = useLoaderData<Post | null>()
  if (post) return <Article key={post.slug} post={post} />
  return (
    <DeadEnd {...notFound}>
      <Metadata title={notFound.title} description={notFound.text} />
      <Link to={blog.path} className="button button-primary">
        Back to Blog
      </Link>
    </DeadEnd>
  )
}

function Article({ post }: { post: Post }): ReactNode {
  const { slug, title, excerpt, author, publishedOn } = post
  const category = categoryOf(post)
  const blocks = anchorBlocks(post.content)
  const panel = (
    <ContentsPanel title="In This Article" entries={outline(blocks)}>
      <p className="mt-4 leading-snug font-medium">{title}</p>
      <p className="mt-2 mb-1 text-muted">{author}</p>
      <Byline post={post} />
    </ContentsPanel>
  )

  return (
    <article className="shell pt-28 lg:pt-36">
      <Metadata
        title={title}
        description={excerpt}
        path={`${blog.path}/${slug}`}
        imageUrl={post.imageUrl}
        parent={{ label: 'Blog', path: blog.path }}
        article={{ publishDate: publishedOn, modifiedDate: publishedOn, author, category }}
        schemas={[articleSchema(useSite(), post)]}
      />
      <BackLink label="Back to Blog" path={blog.path} />
      <header className="grid items-center wrap-anywhere gap-x-16 gap-y-10 pt-8 pb-12 lg:grid-cols-[3fr_2fr] lg:pb-16">
        <div>
          <Byline post={post} />
          <h1 className="mt-5 text-heading xl:text-[3.5rem]">{title}</h1>
          {standfirstOf(post) && <p className="mt-6 text-lead text-muted">{excerpt}</p>}
          <p className="mt-6 text-sm">{`By ${author}`}</p>
        </div>
        <PostArtwork slug={slug} className="aspect-16/9 rounded-xl border lg:aspect-5/4" />
      </header>
      <ReadingLayout panel={panel}>
        {slug === steppedPostSlug ? <Steps blocks={blocks} /> : <Blocks blocks={blocks} />}
        <footer className="mt-16 flex flex-wrap items-center gap-3 border-t pt-8 max-sm:*:w-full">
          <p className="mr-auto text-muted max-sm:mb-2">
            Category: <span className="font-medium text-text">{category}</span>
          </p>
          <button type="button" className="button button-quiet noscript:hidden" onClick={openNewsletterPopup}>
            Get the Newsletter
          </button>
          <Link to={blog.path} className="button button-primary">
            View All Articles
          </Link>
        </footer>
      </ReadingLayout>
    </article>
  )
}
