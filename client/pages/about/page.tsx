import type { ReactNode } from 'react'
import { CallToAction } from '../../components/call-to-action.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { Ordinal } from '../../components/ordinal.tsx'
import { backToHome, PageIntro } from '../../components/page-intro.tsx'
import { Reveal } from '../../components/reveal.tsx'
import { staggered } from '../../components/style.ts'
import { about } from '../../content/about.ts'
import { company } from '../../content/company.ts'
import { organizationSchema } from '../../content/structured-data.ts'
import { useSite } from '../../hooks/use-site.ts'
import { ApproachLoop } from './approach-loop.tsx'

export function Page(): ReactNode {
  return (
    <>
      <Metadata {...about} schemas={[organizationSchema(useSite())]} />
      <PageIntro {...about} back={backToHome} />
      <Name />
      <Approach />
      <WhyUs />
      <CallToAction />
    </>
  )
}

/** The six words are an acronym only while their initials spell the firm's name. Otherwise they are numbered. */
function Name(): ReactNode {
  const initials = about.name.map(({ title }) => title[0]).join('')
  const isAcronym = initials === company.name.toUpperCase()
  return (
    <section className="shell">
      <h2 className="eyebrow">{isAcronym ? `What ${initials} stands for` : 'What we stand for'}</h2>
      <Reveal className="mt-5 grid gap-px overflow-hidden rounded-xl border bg-line md:grid-cols-3 lg:grid-cols-6">
        {about.name.map(({ title, text }, index) => (
          <div key={title} className="bg-surface p-5 md:max-lg:p-6 lg:px-4 xl:p-6">
            <div style={staggered(index)} className="reveal-fade grid max-md:grid-cols-[4.5rem_1fr]">
              <span aria-hidden="true" className="row-span-2 text-6xl font-extralight text-accent md:mb-10 md:text-9xl">
                {isAcronym ? title[0] : index + 1}
              </span>
              <h3 className="text-lg font-medium lg:max-xl:text-base">{title}</h3>
              <p className="mt-1 text-sm text-muted">{text}</p>
            </div>
          </div>
        ))}
      </Reveal>
    </section>
  )
}

function Approach(): ReactNode {
  return (
    <section className="shell section grid items-center gap-12 md:grid-cols-2 lg:gap-20">
      <div>
        <h2 className="text-heading">Our Approach</h2>
        <p className="mt-5 max-w-md text-muted">{about.approachIntro}</p>
        <ApproachLoop steps={about.approach.map(({ title }) => title.split(' ')[0] ?? title)} />
      </div>
      <ol className="divide-y border-y">
        {about.approach.map(({ title, text }, index) => (
          <li key={title} className="grid grid-cols-[2.75rem_1fr] items-baseline py-5">
            <Ordinal index={index} />
            <h3 className="text-xl font-medium">{title}</h3>
            <p className="col-start-2 mt-1 text-[0.9375rem] text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  )
}

function WhyUs(): ReactNode {
  const [opening, ...rest] = about.whyUs
  const facts = {
    Founded: company.founded,
    Team: `${company.employees.min}–${company.employees.max} people`,
    'Where we work': company.serviceAreas.join(', '),
  }
  return (
    <section className="shell">
      <div className="paper grid gap-x-20 gap-y-10 rounded-xl bg-ink p-6 text-text sm:p-12 lg:grid-cols-[2fr_1fr] lg:p-16">
        <div>
          <h2 className="eyebrow">Why Work With Us</h2>
          <p className="mt-5 text-subheading lg:text-4xl/tight">{opening}</p>
          {rest.map((paragraph) => (
            <p key={paragraph} className="mt-6 max-w-xl text-muted">
              {paragraph}
            </p>
          ))}
        </div>
        <dl className="self-end">
          {Object.entries(facts).map(([label, value]) => (
            <div key={label} className="border-t border-muted/30 py-4 last:pb-0">
              <dt className="text-sm text-muted">{label}</dt>
              <dd className="font-medium">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  )
}
