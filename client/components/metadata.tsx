import type { ReactNode } from 'react'
import { company } from '../content/company.ts'
import { homeLink, type NavigationLink } from '../content/navigation.ts'
import { breadcrumbSchema, type Schema } from '../content/structured-data.ts'
import { useSite } from '../hooks/use-site.ts'
import { embeddedJson } from '../shared/embedded-json.ts'

interface PageMetadata {
  title: string
  description: string
  /** The canonical path. A page without one is kept out of search engines. */
  path?: string
  imageUrl?: string
  keywords?: string[]
  /** The breadcrumb between Home and this page. */
  parent?: NavigationLink
  schemas?: Schema[]
  article?: { publishDate: string; modifiedDate: string; author: string; category: string }
}

/** React moves the title, link and meta tags into the head. */
export function Metadata(page: PageMetadata): ReactNode {
  const { description, path, article, imageUrl = company.shareImage, keywords = company.keywords } = page
  const site = useSite()
  const { baseUrl } = site
  const title = `${page.title} | ${company.name}`
  const image = new URL(imageUrl, baseUrl).href
  const trail = path && path !== '/' && [homeLink, page.parent ?? [], { label: page.title, path }].flat()
  const schemas = [...(page.schemas ?? []), ...(trail ? [breadcrumbSchema(site, trail)] : [])]

  const named = {
    description,
    keywords: keywords.join(', '),
    author: article?.author ?? company.name,
    robots: path ? 'index, follow' : 'noindex',
    'twitter:card': 'summary_large_image',
    'twitter:title': title,
    'twitter:description': description,
    'twitter:image': image,
  }
  const openGraph = {
    'og:site_name': company.name,
    'og:type': article ? 'article' : 'website',
    'og:title': title,
    'og:description': description,
    'og:url': path && baseUrl + path,
    'og:image': image,
    'og:image:width': '1200',
    'og:image:height': '630',
    'og:image:alt': title,
    'article:published_time': article?.publishDate,
    'article:modified_time': article?.modifiedDate,
    'article:author': article?.author,
    'article:section': article?.category,
  }

  return (
    <>
      <title>{title}</title>
      {path && <link rel="canonical" href={baseUrl + path} />}
      {Object.entries(named).map(([name, content]) => (
        <meta key={name} name={name} content={content} />
      ))}
      {Object.entries(openGraph).map(
        ([property, content]) => content && <meta key={property} property={property} content={content} />,
      )}
      {schemas.map((schema) => (
        <script
          key={`${schema['@type']} ${schema.name}`}
          type="application/ld+json"
          // biome-ignore lint/security/noDangerouslySetInnerHtml: it is JSON with every < escaped
          dangerouslySetInnerHTML={{ __html: embeddedJson({ '@context': 'https://schema.org', ...schema }) }}
        />
      ))}
    </>
  )
}
