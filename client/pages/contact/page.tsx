import { Mail, Phone } from 'lucide-react'
import type { ReactNode } from 'react'
import { Metadata } from '../../components/metadata.tsx'
import { MailLink, PhoneLink } from '../../components/sales-links.tsx'
import { company } from '../../content/company.ts'
import { contact } from '../../content/contact.ts'
import { organizationSchema } from '../../content/structured-data.ts'
import { sampleTestimonial, type Testimonial, testimonial } from '../../content/testimonial.ts'
import { useSite } from '../../hooks/use-site.ts'
import { ContactForm } from './contact-form.tsx'

export function Page(): ReactNode {
  const { title, headline, description, statistics } = contact
  const site = useSite()
  return (
    <div className="shell relative isolate grid grid-cols-1 gap-x-20 gap-y-10 pt-32 pb-20 lg:grid-cols-2 lg:pt-40 lg:pb-32">
      <Metadata {...contact} schemas={[organizationSchema(site)]} />
      <div className="glow top-0 -right-40 h-208 w-240" />
      <header>
        <p className="eyebrow">{title}</p>
        <h1 className="mt-4 text-title">{headline}</h1>
        <p className="mt-6 max-w-lg text-lead text-muted">{description}</p>
        <div className="mt-7 flex flex-wrap gap-x-8 gap-y-3">
          <p className="flex items-center gap-3">
            <Phone size={18} className="text-accent" /> <PhoneLink className="link" />
          </p>
          <p className="flex items-center gap-3">
            <Mail size={18} className="text-accent" /> <MailLink className="link" />
          </p>
        </div>
      </header>
      <div className="lg:row-span-2">
        <ContactForm />
      </div>
      <div className="self-end">
        <Praise quoted={testimonial ?? (site.isPublic ? null : sampleTestimonial)} />
        <dl className="mt-10 flex justify-between gap-4 border-t pt-7">
          {statistics.map(({ value, label }) => (
            <div key={label} className="flex flex-col-reverse justify-end">
              <dt className="text-sm text-muted">{label}</dt>
              <dd className="text-subheading">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  )
}

function Praise({ quoted }: { quoted: Testimonial | null }): ReactNode {
  const rating = `Rated ${company.rating.value} from ${company.rating.reviews} reviews`
  if (!quoted) return <p className="border-l-2 border-accent pl-6 text-lg">{rating}</p>
  return (
    <figure className="border-l-2 border-accent pl-6">
      <blockquote className="text-lg">{`“${quoted.quote}”`}</blockquote>
      <figcaption className="mt-3 text-sm text-muted">{`${quoted.source} · ${rating}`}</figcaption>
    </figure>
  )
}
