import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { ServiceDiagram } from '../../components/art/service-diagram.tsx'
import { CallToAction } from '../../components/call-to-action.tsx'
import { CheckList } from '../../components/check-list.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { PageIntro } from '../../components/page-intro.tsx'
import { Reveal } from '../../components/reveal.tsx'
import { ServiceIcon } from '../../components/service-icon.tsx'
import { tinted } from '../../components/style.ts'
import { type Service, services, servicesOverview } from '../../content/services.ts'
import { serviceSchema } from '../../content/structured-data.ts'
import { useSite } from '../../hooks/use-site.ts'

export function Page(): ReactNode {
  const site = useSite()
  return (
    <>
      <Metadata {...servicesOverview} schemas={services.map((service) => serviceSchema(site, service))} />
      <PageIntro {...servicesOverview} />
      <div className="shell grid gap-5">
        {services.map((service) => (
          <Reveal key={service.slug} className="group/row">
            <ServiceCard {...service} />
          </Reveal>
        ))}
      </div>
      <CallToAction />
    </>
  )
}

function ServiceCard({ slug, path, title, tagline, description, keyFeatures, metric, colour }: Service): ReactNode {
  return (
    <article
      style={tinted(colour)}
      className="panel lift reveal-fade relative grid items-center overflow-hidden md:grid-cols-2"
    >
      <div className="p-6 sm:p-8 lg:p-14">
        <h2 className="flex items-center gap-3 text-lg font-medium text-tint">
          <ServiceIcon slug={slug} />
          <Link to={path} className="card-link">
            {title}
          </Link>
        </h2>
        <p className="mt-5 text-subheading lg:text-4xl">{tagline}</p>
        <p className="mt-4 text-muted">{description}</p>
        <CheckList items={keyFeatures} className="mt-6 gap-1 text-sm" />
        <p className="mt-7 flex items-center justify-between border-t pt-5 text-sm font-medium">
          {metric} <ArrowRight size={20} className="text-tint" />
        </p>
      </div>
      <div className="dotted grid h-full items-center bg-ink/40 max-md:order-first md:group-even/row:order-first">
        <ServiceDiagram slug={slug} />
      </div>
    </article>
  )
}
