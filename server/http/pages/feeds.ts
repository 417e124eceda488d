import { archive } from '../../../client/content/archive.ts'
import { blog } from '../../../client/content/blog.ts'
import { company } from '../../../client/content/company.ts'
import { archiveFeedPath, nameOf } from '../../../client/shared/archive.ts'
import type { Context } from '../../context.ts'
import { listFeedEntries } from '../../services/archive/feed.ts'
import { listPosts } from '../../services/posts/posts.ts'
import { feedTextOf } from './feed-text.tsx'

interface Channel {
  title: string
  description: string
  path: string
  feedPath: string
}

interface Item {
  slug: string
  title: string
  excerpt: string
  category: string
  /** A day, or a time in milliseconds. */
  publishedOn: string | number
  /** The full text, as HTML. */
  html?: string
}

const feedLength = 50
/** The feed library escapes only a title's first `]]>`, so each is swapped for this and put back afterwards. */
const cdataEnd = '\uffff'

export async function blogFeed(context: Context): Promise<string> {
  return writeFeed(context, { ...blog, feedPath: '/feed.xml' }, await listPosts(context))
}

export async function archiveFeed(context: Context): Promise<string> {
  const items = (await listFeedEntries(context, feedLength)).map((entry) => ({
    slug: entry.slug,
    title: nameOf(entry),
    excerpt: entry.headlines.join(' · ') || entry.title,
    category: archive.title,
    publishedOn: entry.publishedAt,
    html: feedTextOf(context.config.baseUrl, entry),
  }))
  return writeFeed(context, { ...archive, feedPath: archiveFeedPath }, items)
}

async function writeFeed({ config: { baseUrl } }: Context, channel: Channel, items: Item[]): Promise<string> {
  const { Feed } = await import('feed')
  const feed = new Feed({
    title: `${company.name} ${channel.title}`,
    description: channel.description,
    id: baseUrl + channel.path,
    link: baseUrl + channel.path,
    language: 'en',
    generator: company.name,
    updated: items[0] && new Date(Math.max(...items.map(({ publishedOn }) => new Date(publishedOn).getTime()))),
    feedLinks: { rss: baseUrl + channel.feedPath },
  })
  for (const { slug, title, excerpt, category, publishedOn, html } of items.slice(0, feedLength)) {
    const link = `${baseUrl}${channel.path}/${slug}`
    // Feed readers take a description as HTML.
    const description = excerpt.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    feed.addItem({
      title: xmlSafe(title).replaceAll(']]>', cdataEnd),
      link,
      description: xmlSafe(description),
      content: html && xmlSafe(html),
      date: new Date(publishedOn),
      category: [{ name: xmlSafe(category) }],
    })
  }
  return feed.rss2().replaceAll(cdataEnd, ']]]]><![CDATA[>')
}

/** Without the characters that XML cannot hold, even escaped. */
function xmlSafe(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, '')
}
