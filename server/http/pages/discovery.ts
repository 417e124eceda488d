import { archive } from '../../../client/content/archive.ts'
import { blog } from '../../../client/content/blog.ts'
import { companyLinks } from '../../../client/content/navigation.ts'
import { services, servicesOverview } from '../../../client/content/services.ts'
import { archiveFeedPath } from '../../../client/shared/archive.ts'
import { day } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { listArchive } from '../../services/archive/browse.ts'
import { listPosts } from '../../services/posts/posts.ts'
import { archiveFeed, blogFeed } from './feeds.ts'

interface DiscoveryFile {
  type: string
  write(context: Context): string | Promise<string>
}

const securityTxtLifetime = 180 * day

/** The files that crawlers, feed readers and security researchers look for, by path. */
export const discoveryFiles: Record<string, DiscoveryFile> = {
  '/sitemap.xml': { type: 'application/xml', write: sitemap },
  '/robots.txt': { type: 'text/plain', write: robots },
  '/feed.xml': { type: 'application/rss+xml', write: blogFeed },
  [archiveFeedPath]: { type: 'application/rss+xml', write: archiveFeed },
  '/.well-known/security.txt': { type: 'text/plain', write: securityTxt },
}

/** Nothing here needs escaping: the base URL and the slugs are both limited to plain characters. */
async function sitemap(context: Context): Promise<string> {
  const entry = (path: string, more: string = ''): string =>
    `<url><loc>${context.config.baseUrl}${path}</loc>${more}</url>`
  const pages = [{ path: '/' }, servicesOverview, ...services, ...companyLinks, blog, archive]
  const posts = await listPosts(context)
  const briefings = await listArchive(context)
  return lines(
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map(({ path }) => entry(path)),
    ...posts.map(({ slug, publishedOn }) => entry(`${blog.path}/${slug}`, `<lastmod>${publishedOn}</lastmod>`)),
    ...briefings.map(({ slug, date }) => entry(`${archive.path}/${slug}`, `<lastmod>${date}</lastmod>`)),
    '</urlset>',
  )
}

/** Subscription pages are not listed: a crawler that may not fetch one never sees its noindex. */
function robots({ config }: Context): string {
  return lines('User-agent: *', 'Disallow: /admin', 'Disallow: /api/', '', `Sitemap: ${config.baseUrl}/sitemap.xml`)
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
