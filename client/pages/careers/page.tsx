import { Mail } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { CheckList } from '../../components/check-list.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { Ordinal } from '../../components/ordinal.tsx'
import { PageIntro } from '../../components/page-intro.tsx'
import { PointColumns } from '../../components/point-columns.tsx'
import { MailLink } from '../../components/sales-links.tsx'
import { careers } from '../../content/careers.ts'

export function Page(): ReactNode {
  return (
    <>
      <Metadata {...careers} />
      <PageIntro {...careers} />
      <section className="shell pb-20 lg:pb-32">
        <h2 className="eyebrow">Career areas</h2>
        <ol className="mt-5 divide-y border-y">
          {careers.areas.map(({ title, text }, index) => (
            <li
              key={title}
              className="grid grid-cols-[2.5rem_1fr] items-baseline gap-y-2 py-6 lg:grid-cols-[4rem_7fr_5fr] lg:py-8"
            >
              <Ordinal index={index} />
              <h3 className="text-subheading">{title}</h3>
              <p className="text-muted max-lg:col-start-2">{text}</p>
            </li>
          ))}
        </ol>
      </section>
      <PointColumns title="Our culture" points={careers.culture} />
      <div className="shell section grid items-center gap-12 md:grid-cols-2 lg:gap-20">
        <section>
          <h2 className="text-heading">Benefits</h2>
          <CheckList items={careers.benefits} className="mt-8 gap-3 text-lg" />
        </section>
        <section className="paper rounded-xl bg-ink p-6 text-text sm:p-10 lg:p-14">
          <h2 className="text-heading">Show us how you think</h2>
          <p className="mt-5 text-muted">{careers.howToApply}</p>
          <div className="mt-8 flex flex-wrap gap-3 max-lg:*:grow">
            <MailLink subject={careers.mailSubject} className="button button-primary">
              <Mail size={18} /> Apply Now
            </MailLink>
            <Link to="/about" className="button button-quiet">
              Learn About Us
            </Link>
          </div>
        </section>
      </div>
    </>
  )
}
