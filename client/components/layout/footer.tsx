import { Mail, Phone, Rss } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { company, newsletterPitch } from '../../content/company.ts'
import { companyLinks, type NavigationLink, readingLinks } from '../../content/navigation.ts'
import { services } from '../../content/services.ts'
import { useSite } from '../../hooks/use-site.ts'
import { Logo } from '../art/logo.tsx'
import { SignUpForm } from '../newsletter/sign-up-form.tsx'
import { MailLink, PhoneLink } from '../sales-links.tsx'

const serviceLinks = services.map(({ title, path }) => ({ label: title, path }))
const quietLink = 'inline-block py-1.5 transition-colors hover:text-text'

export function Footer(): ReactNode {
  const { today } = useSite()
  return (
    <footer className="text-sm text-muted print:hidden">
      <div className="ruler" />
      <div className="shell grid grid-cols-2 gap-x-8 gap-y-12 py-16 md:grid-cols-4 lg:grid-cols-[1fr_auto_auto_1fr] lg:gap-x-14 xl:gap-x-20 lg:py-20">
        <div id="footer-contact" className="max-lg:col-span-2">
          <Logo />
          <p className="mt-5 mb-4 max-w-xs">{company.blurb}</p>
          <p className="flex items-center gap-3">
            <Phone size={16} /> <PhoneLink className={`${quietLink} text-text`} />
          </p>
          <p className="flex items-center gap-3">
            <Mail size={16} /> <MailLink className={`${quietLink} min-w-0 text-text`} />
          </p>
        </div>
        <LinkList title="Services" links={serviceLinks} />
        <LinkList title="Company" links={[...companyLinks, ...readingLinks]} />
        <div className="grid gap-x-8 max-lg:col-span-full md:max-lg:grid-cols-2">
          <div>
            <h2 className="eyebrow text-text">Newsletter</h2>
            <p className="my-4">{newsletterPitch.short}</p>
          </div>
          <SignUpForm source="footer" />
        </div>
      </div>
      <div className="shell">
        {/* The right edge is left free for the home page's Back to top button. */}
        <div className="flex flex-wrap gap-x-8 gap-y-3 border-t py-7 max-2xl:pr-14">
          <p>{`© ${today.slice(0, 4)} ${company.name}. All rights reserved.`}</p>
          <p className="mr-auto">{company.tagline}</p>
          <a href="/feed.xml" className="flex items-center gap-1.5 transition-colors hover:text-text">
            <Rss size={14} /> RSS
          </a>
        </div>
      </div>
    </footer>
  )
}

function LinkList({ title, links }: { title: string; links: NavigationLink[] }): ReactNode {
  return (
    <nav aria-label={title}>
      <h2 className="eyebrow mb-3 text-text">{title}</h2>
      <ul>
        {links.map(({ label, path }) => (
          <li key={path}>
            <Link to={path} className={quietLink}>
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  )
}
