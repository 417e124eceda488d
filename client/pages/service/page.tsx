import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLoaderData } from 'react-router'
import { ServiceDiagram } from '../../components/art/service-diagram.tsx'
import { CallToAction } from '../../components/call-to-action.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { BackLink } from '../../components/page-intro.tsx'
import { PointColumns } from '../../components/point-columns.tsx'
import { Reveal } from '../../components/reveal.tsx'
import { tinted } from '../../components/style.ts'
import { serviceDetails } from '../../content/service-details/service-details.ts'
import { type Service, servicesOverview } from '../../content/services.ts'
import { serviceSchema } from '../../content/structured-data.ts'
import { useSite } from '../../hooks/use-site.ts'
import { OfferingTabs } from './offering-tabs.tsx'

const overview = { label: 'Services', path: servicesOverview.path }

export function Page(): ReactNode {
  const service = useLoaderData<Service>()
  const { slug, title, description, path, tagline, colour } = service
  const { introduction, facts, offerings, standards, benefits, callToAction } = serviceDetails[slug]
  const schemas = [serviceSchema(useSite(), service)]

  return (
    <div key={slug} style={tinted(colour)}>
      <Metadata title={title} description={description} path={path} parent={overview} schemas={schemas} />
      <Reveal className="shell relative isolate pt-28 lg:pt-36">
        <div className="glow -top-10 -right-40 h-176 w-208" />
        <BackLink label="Back to Services" path={overview.path} />
        <div className="mt-8 grid items-center gap-12 lg:grid-cols-2 lg:gap-16">
          <header>
            <h1 className="text-title">{title}</h1>
            <p className="mt-4 text-subheading text-tint">{tagline}</p>
            <p className="mt-6 max-w-xl text-lead text-muted">{introduction}</p>
          </header>
          <div className="panel dotted overflow-hidden">
            <ServiceDiagram slug={slug} />
          </div>
        </div>
        <dl className="mt-12 grid border-y max-md:divide-y md:grid-cols-3 md:divide-x lg:mt-20">
          {facts.map(({ label, value }) => (
            <div key={label} className="py-5 md:px-6 md:py-7 md:first:pl-0 lg:px-10">
              <dt className="eyebrow">{label}</dt>
              <dd className="mt-2 text-lg leading-snug font-medium lg:text-xl">{value}</dd>
            </div>
          ))}
        </dl>
      </Reveal>

      <section className="shell section">
        <h2 className="text-heading">What we do</h2>
        <OfferingTabs offerings={offerings} />
        {standards && <Standards names={standards} />}
      </section>
      <PointColumns title="What you get from it" points={benefits} />
      <CallToAction title={callToAction}>
        <Link to={overview.path} className="button button-quiet">
          View All Services
        </Link>
      </CallToAction>
    </div>
  )
}

function Standards({ names }: { names: string[] }): ReactNode {
  return (
    <div className="mt-14">
      <h3 className="eyebrow">Compliance standards that we prepare you for</h3>
      <ul className="mt-5 grid grid-cols-2 gap-3 md:grid-cols-4">
        {names.map((name) => (
          <li
            key={name}
            className="flex items-center gap-2.5 rounded-md border p-3.5 font-medium max-sm:text-sm lg:p-5"
          >
            <ShieldCheck size={20} className="text-tint" /> {name}
          </li>
        ))}
      </ul>
    </div>
  )
}
