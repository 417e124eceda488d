import { blog } from '../../../client/content/blog.ts'
import { company } from '../../../client/content/company.ts'
import { companyLinks } from '../../../client/content/navigation.ts'
import { services, servicesOverview } from '../../../client/content/services.ts'
import { day } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { listPosts } from '../../services/posts/posts.ts'

interface DiscoveryFile {
  type: string
  write(context: Context): string | Promise<string>
}

const feedLength = 50
const securityTxtLifetime = 180 * day

/** The files that crawlers, feed readers and security researchers look for, by path. */
export const discoveryFiles: Record<string, DiscoveryFile> = {
  '/sitemap.xml': { type: 'application/xml', write: sitemap },
  '/robots.txt': { type: 'text/plain', write: robots },
  '/feed.xml': { type: 'application/rss+xml', write: feed },
  '/.well-known/security.txt': { type: 'text/plain', write: securityTxt },
}

/** Nothing here needs escaping: the base URL and the slugs are both limited to plain characters. */
async function sitemap(context: Context): Promise<string> {
  const entry = (path: string, more: string = ''): string =>
    `<url><loc>${context.config.baseUrl}${path}</loc>${more}</url>`
  const pages = [{ path: '/' }, servicesOverview, ...services, ...companyLinks, blog]
  const posts = await listPosts(context)
  return lines(
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map(({ path }) => entry(path)),
    ...posts.map(({ slug, publishedOn }) => entry(`${blog.path}/${slug}`, `<lastmod>${publishedOn}</lastmod>`)),
    '</urlset>',
  )
}

/** Subscription pages are not listed: a crawler that may not fetch one never sees its noindex. */
function robots({ config }: Context): string {
  return lines('User-agent: *', 'Disallow: /admin', 'Disallow: /api/', '', `Sitemap: ${config.baseUrl}/sitemap.xml`)
}

async function feed(context: Context): Promise<string> {
  const { Feed } = await import('feed')
  const { baseUrl } = context.config
  const posts = (await listPosts(context)).slice(0, feedLength)
  const channel = new Feed({
    title: `${company.name} ${blog.title}`,
    description: blog.description,
    id: baseUrl + blog.path,
    link: baseUrl + blog.path,
    language: 'en',
    generator: company.name,
    updated: posts[0] && new Date(posts[0].publishedOn),
    feedLinks: { rss: `${baseUrl}/feed.xml` },
  })
  for (const { slug, title, excerpt, category, publishedOn } of posts) {
    const link = `${baseUrl}${blog.path}/${slug}`
    // Feed readers take a description as HTML.
    const description = excerpt.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
    channel.addItem({ title, link, description, date: new Date(publishedOn), category: [{ name: category }] })
  }
  return channel.rss2()
}

function securityTxt({ config, clock }: Context): string {
  return lines(
    `Contact: mailto:${config.salesEmail}`,
    `Expires: ${new Date(clock.now() + securityTxtLifetime).toISOString().slice(0, 10)}T00:00:00Z`,
    'Preferred-Languages: en',
    `Canonical: ${config.baseUrl}/.well-known/security.txt`,
  )
}

function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`
}
