import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { archive } from '../../content/archive.ts'

export function BriefingsTeaser(): ReactNode {
  return (
    <section className="shell mb-20 flex flex-wrap items-end justify-between gap-8 lg:mb-32">
      <div className="max-w-2xl">
        <p className="eyebrow">{archive.title}</p>
        <h2 className="mt-4 text-heading">{archive.headline}</h2>
        <p className="mt-5 text-muted">{archive.description}</p>
      </div>
      <Link to={archive.path} className="button button-quiet">
        Browse the Briefings <ArrowRight size={18} />
      </Link>
    </section>
  )
}
