import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { ServiceIcon } from '../../components/service-icon.tsx'
import { staggered, tinted } from '../../components/style.ts'
import { type ServiceSlug, services } from '../../content/services.ts'

export function ServiceStrip({ highlighted }: { highlighted?: ServiceSlug }): ReactNode {
  return (
    <div className="border-y">
      <ul aria-label="Our services" className="shell grid max-md:px-0 md:grid-cols-5">
        {services.map(({ slug, path, title, tagline, colour }, index) => (
          <li
            key={slug}
            className="fade-in max-md:not-first:border-t md:border-r md:first:border-l"
            style={staggered(index)}
          >
            <Link
              to={path}
              style={tinted(colour)}
              data-highlighted={slug === highlighted || undefined}
              className="flex h-full items-center gap-4 border-transparent px-5 py-4 transition-colors duration-500 hover:border-tint hover:bg-tint/10 data-highlighted:border-tint data-highlighted:bg-tint/10 max-md:border-l-2 md:-mt-px md:flex-col md:items-start md:border-t-2 md:px-4 md:py-6 lg:px-6"
            >
              <ServiceIcon slug={slug} />
              <span>
                <span className="block leading-snug font-medium">{title}</span>{' '}
                <span className="mt-1 block text-sm text-muted md:max-lg:hidden">{tagline}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  )
}
