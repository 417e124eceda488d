import type { ReactNode } from 'react'
import { CheckList } from '../../components/check-list.tsx'
import { Reveal } from '../../components/reveal.tsx'
import { staggered, tinted } from '../../components/style.ts'
import { company } from '../../content/company.ts'
import { valueCards, whyChoose } from '../../content/home.ts'
import { SampleFinding } from './sample-finding.tsx'

export function WhyChoose({ children }: { children: ReactNode }): ReactNode {
  return (
    <section id="why-cipher" className="border-b bg-surface/60">
      <div className="ruler" />
      <div className="shell section">
        <Reveal className="relative isolate grid items-center gap-14 lg:grid-cols-2 lg:gap-20">
          <div className="glow -inset-y-32 -right-32 left-1/3" />
          <div>
            <h2 className="eyebrow">Why Choose {company.name}</h2>
            <p className="mt-4 text-heading">{whyChoose.title}</p>
            <p className="mt-5 max-w-lg text-lead text-muted">{whyChoose.text}</p>
            <CheckList items={whyChoose.promises} className="mt-8 gap-3" />
          </div>
          <SampleFinding />
        </Reveal>

        <Reveal className="mt-20 grid gap-3 sm:grid-cols-2 lg:mt-28 lg:grid-cols-3">
          {valueCards.map(({ icon: Icon, colour, stat, title, description }, index) => (
            <article
              key={title}
              style={{ ...tinted(colour), ...staggered(index) }}
              className="lift reveal-scale relative rounded-xl border p-6 lg:p-8"
            >
              <Icon className="absolute top-7 right-6 text-tint lg:top-10 lg:right-8" />
              <h3 className="font-medium">
                <span className="mb-3 block text-heading">{stat}</span> {title}
              </h3>
              <p className="mt-1.5 text-sm text-muted">{description}</p>
            </article>
          ))}
        </Reveal>
        {children}
      </div>
    </section>
  )
}
