import type { ReactElement } from 'react'
import { each } from '../../../client/components/each.ts'
import { usualPostSubject } from '../../../client/shared/campaign.ts'
import { directionOf } from '../../../client/shared/direction.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import {
  type Post,
  type PostBlock,
  richList,
  richSpans,
  standfirstOf,
  type TextBlock,
} from '../../../client/shared/post.ts'
import { lightPalette as light } from '../../../client/shared/theme.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { Blocks, CodeBlock, Items, Paragraph, Title } from './parts/blocks.tsx'
import { Button } from './parts/elements.tsx'
import { Heading } from './parts/frame.tsx'
import { type NewsletterOptions, newsletterMail } from './parts/newsletter.tsx'
import { Lines, Spans } from './parts/spans.tsx'
import { hairline } from './parts/styles.ts'

export type MailedPost = Pick<Post, 'slug' | 'title' | 'excerpt' | 'category' | 'date' | 'author' | 'content'> & {
  /** A caller may mail a post that the site does not have. There is then no article to link to. */
  isOffSite?: boolean
}

export function postMail(config: Config, post: MailedPost, options: NewsletterOptions): Message {
  const byline = [post.author && `By ${post.author}`, post.date].filter(Boolean).join(' · ')
  return newsletterMail(config, options, {
    preheader: post.excerpt || post.title,
    heading: <Heading kicker={post.category} title={post.title || 'Newsletter'} byline={byline} />,
    body: (
      <>
        {standfirstOf(post) && <Standfirst text={post.excerpt} />}
        {each(post.content, (block) => renderBlock(config, block))}
        {!post.isOffSite && (
          <Button href={`${config.baseUrl}/blog/${encodeURIComponent(post.slug)}`} label="Read it on our blog" />
        )}
      </>
    ),
  })
}

export function postSubject({ title }: Pick<Post, 'title'>, chosen?: string): string {
  return chosen?.trim() || usualPostSubject(title)
}

function renderBlock({ baseUrl }: Config, block: PostBlock): ReactElement {
  switch (block.type) {
    case 'paragraph':
      return <Paragraph spans={richSpans(block)} />
    case 'heading':
      return <Title level="h2" spans={richSpans(block)} size={22} margin="36px 0 10px" />
    case 'subheading':
      return <Title level="h3" spans={richSpans(block)} size={18} margin="24px 0 8px" />
    case 'quote':
      return <Quote block={block} />
    case 'list':
      return <Items list={richList(block)} />
    case 'code':
      return <CodeBlock text={block.content} />
    default:
      return <Blocks blocks={[block]} pictureUrl={(name) => baseUrl + mailPaths.picture(name)} />
  }
}

function Standfirst({ text }: { text: string }): ReactElement {
  const type = { fontSize: 19, lineHeight: '29px', color: light.muted }
  return (
    <p
      dir={directionOf(text)}
      className="muted rule"
      style={{ margin: '0 0 24px', paddingBottom: 24, borderBottom: hairline, ...type }}
    >
      <Lines text={text} />
    </p>
  )
}

function Quote({ block }: { block: TextBlock }): ReactElement {
  const direction = directionOf(block.content)
  const edge = { [direction ? 'borderRight' : 'borderLeft']: `3px solid ${light.accent}` }
  return (
    <blockquote
      dir={direction}
      className="edge"
      style={{ margin: '28px 0', padding: '2px 20px', ...edge, font: 'italic 20px/30px Georgia,serif' }}
    >
      <Spans spans={richSpans(block)} />
    </blockquote>
  )
}
