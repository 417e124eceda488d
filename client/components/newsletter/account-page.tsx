import type { LucideIcon } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link } from 'react-router'
import { signUpAnchor } from '../../content/navigation.ts'
import { Dial } from '../art/dial.tsx'
import { Metadata } from '../metadata.tsx'
import { MailLink } from '../sales-links.tsx'

interface AccountPageProps {
  title: string
  description: string
  children: ReactNode
}

/** The frame of the pages that a subscriber reaches from mail. */
export function AccountPage({ title, description, children }: AccountPageProps): ReactNode {
  return (
    <div className="relative isolate overflow-hidden px-5 pt-24 pb-24 sm:pt-32 lg:pt-40">
      <Metadata title={title} description={description} />
      <Dial className="-top-40 left-1/2 hidden w-[84rem] -translate-x-1/2 mask-t-from-68% mask-t-to-83% opacity-70 lg:block" />
      <div className="mx-auto max-w-2xl text-center">
        <p className="eyebrow">Newsletter</p>
        <h1 className="mt-4 text-heading">{title}</h1>
        <p className="mt-4 text-muted">{description}</p>
        <div className="panel mt-6 grid grid-cols-1 gap-6 p-5 text-left sm:mt-10 sm:p-9">{children}</div>
        <p className="mt-8 text-sm text-muted">
          Need help? Write to <MailLink className="link" />
        </p>
      </div>
    </div>
  )
}

interface ResultPanelProps {
  icon: LucideIcon
  title: string
  children: ReactNode
  actions: ReactNode
}

export function ResultPanel({ icon: Icon, title, children, actions }: ResultPanelProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null)
  // The control that led here is gone, so the focus needs somewhere to be.
  useEffect(() => heading.current?.focus(), [])
  return (
    <section className="grid grid-cols-1 justify-items-center gap-4 text-center sm:py-4">
      <Icon size={56} className="rounded-full border border-accent/40 bg-accent/10 p-3.5 text-accent" />
      <h2 ref={heading} tabIndex={-1} className="text-subheading outline-none">
        {title}
      </h2>
      <div className="w-full max-w-md text-muted [&_strong]:font-medium [&_strong]:text-text">{children}</div>
      <div className="mt-3 grid justify-center gap-3 sm:flex">{actions}</div>
    </section>
  )
}

export function SignUpLink({ children }: { children: string }): ReactNode {
  return (
    <Link to={`/#${signUpAnchor}`} className="button button-primary">
      {children}
    </Link>
  )
}

export function BackToWebsite(): ReactNode {
  return (
    <Link to="/" className="button button-quiet">
      Back to Website
    </Link>
  )
}
