import type { SiteFacts } from '../shared/page-data.ts'
import type { Post } from '../shared/post.ts'
import { company } from './company.ts'
import type { NavigationLink } from './navigation.ts'
import type { Service } from './services.ts'

export type Schema = { '@type': string } & Record<string, unknown>

function publisher({ baseUrl }: SiteFacts): Schema {
  const logo = `${baseUrl}/apple-touch-icon.png`
  return { '@type': 'Organization', '@id': `${baseUrl}/#organization`, name: company.name, url: `${baseUrl}/`, logo }
}

export function organizationSchema(site: SiteFacts): Schema {
  const { employees, rating } = company
  return {
    ...publisher(site),
    description: company.blurb,
    slogan: company.tagline,
    foundingDate: company.founded,
    areaServed: company.serviceAreas,
    address: site.postalAddress ?? undefined,
    numberOfEmployees: { '@type': 'QuantitativeValue', minValue: employees.min, maxValue: employees.max },
    aggregateRating: { '@type': 'AggregateRating', ratingValue: rating.value, reviewCount: rating.reviews },
    contactPoint: { '@type': 'ContactPoint', contactType: 'sales', email: site.salesEmail, telephone: site.salesPhone },
  }
}

export function websiteSchema(site: SiteFacts): Schema {
  return {
    '@type': 'WebSite',
    name: company.name,
    url: `${site.baseUrl}/`,
    inLanguage: 'en',
    publisher: publisher(site),
  }
}

export function serviceSchema(site: SiteFacts, { title, description, path, price }: Service): Schema {
  const validThrough = company.offersValidThrough
  const offer = price && {
    '@type': 'Offer',
    validThrough,
    priceSpecification: {
      '@type': 'PriceSpecification',
      priceCurrency: 'USD',
      minPrice: price.from,
      maxPrice: price.to,
    },
  }
  return {
    '@type': 'Service',
    name: title,
    serviceType: title,
    description,
    url: site.baseUrl + path,
    provider: publisher(site),
    areaServed: company.serviceAreas,
    offers: site.today <= validThrough ? offer : undefined,
  }
}

export function faqSchema(entries: { question: string; answer: string }[]): Schema {
  const mainEntity = entries.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }))
  return { '@type': 'FAQPage', mainEntity }
}

export function breadcrumbSchema({ baseUrl }: SiteFacts, trail: NavigationLink[]): Schema {
  const itemListElement = trail.map(({ label, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: label,
    item: baseUrl + path,
  }))
  return { '@type': 'BreadcrumbList', itemListElement }
}

export function articleSchema(site: SiteFacts, post: Post): Schema {
  return {
    '@type': 'BlogPosting',
    headline: post.title,
    description: post.excerpt,
    image: new URL(post.imageUrl, site.baseUrl).href,
    datePublished: post.publishedOn,
    dateModified: post.publishedOn,
    articleSection: post.category,
    author: { '@type': 'Organization', name: post.author },
    publisher: publisher(site),
    mainEntityOfPage: `${site.baseUrl}/blog/${post.slug}`,
  }
}
