import { ArrowRight, ArrowUpRight } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Link } from 'react-router'
import { CheckList } from '../../components/check-list.tsx'
import { Chips } from '../../components/chips.tsx'
import { Reveal } from '../../components/reveal.tsx'
import { ServiceIcon } from '../../components/service-icon.tsx'
import { staggered, tinted } from '../../components/style.ts'
import { servicesIntro } from '../../content/home.ts'
import { type Service, services } from '../../content/services.ts'
import { useRotation } from '../../hooks/use-rotation.ts'

export function ServicesSection({ isPaused }: { isPaused: boolean }): ReactNode {
  return (
    <section id="services" className="shell section grid items-start gap-12 lg:grid-cols-[5fr_7fr] lg:gap-16">
      <div className="lg:sticky lg:top-28">
        <p className="eyebrow">Services</p>
        <h2 className="mt-4 text-heading">{servicesIntro.title}</h2>
        <p className="mt-5 max-w-md text-muted">{servicesIntro.text}</p>
        <Topics isPaused={isPaused} />
      </div>
      <Reveal className="grid gap-3">
        {services.map((service, index) => (
          <ServiceCard key={service.slug} service={service} order={index} />
        ))}
        <Link
          to="/services"
          style={staggered(services.length)}
          className="panel lift reveal-fade flex items-center justify-between bg-transparent p-6 text-lg font-medium sm:px-8"
        >
          View All Services <ArrowRight className="text-accent" />
        </Link>
      </Reveal>
    </section>
  )
}

function Topics({ isPaused }: { isPaused: boolean }): ReactNode {
  const list = useRef<HTMLUListElement>(null)
  const current = useRotation(list, { count: servicesIntro.topics.length, interval: 3000, isPaused })
  return (
    <ul ref={list} aria-label="What we help with" className="mt-9 border-l text-muted sm:max-lg:columns-2">
      {servicesIntro.topics.map((topic, index) => (
        <li
          key={topic}
          data-highlighted={index === current || undefined}
          className="flex items-center gap-3 py-0.5 transition-colors duration-500 before:h-px before:w-3 before:bg-line before:transition-all before:duration-500 data-highlighted:text-accent data-highlighted:before:w-9 data-highlighted:before:bg-accent"
        >
          {topic}
        </li>
      ))}
    </ul>
  )
}

function ServiceCard({ service, order }: { service: Service; order: number }): ReactNode {
  const { slug, path, title, description, technologies, keyFeatures, metric, colour } = service
  return (
    <article style={{ ...tinted(colour), ...staggered(order) }} className="panel lift reveal-fade relative p-6 sm:p-8">
      <div className="flex items-center gap-4">
        <ServiceIcon slug={slug} size={26} />
        <h3 className="text-subheading">
          <Link to={path} className="card-link">
            {title}
          </Link>
        </h3>
        <ArrowUpRight size={20} className="ml-auto text-muted" />
      </div>
      <div className="mt-4 grid gap-x-10 gap-y-4 sm:grid-cols-[1fr_13rem]">
        <p className="text-[0.9375rem] text-muted">{description}</p>
        <CheckList items={keyFeatures} className="content-start gap-0.5 text-sm" />
      </div>
      <div className="mt-6 flex flex-wrap justify-between gap-3">
        <Chips label="Technologies" items={technologies} />
        <p className="chip border-transparent bg-tint/12 font-medium text-tint">{metric}</p>
      </div>
    </article>
  )
}
