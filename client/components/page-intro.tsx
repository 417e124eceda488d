import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { NavigationLink } from '../content/navigation.ts'
import { Dial } from './art/dial.tsx'

export const backToHome: NavigationLink = { label: 'Back to Home', path: '/' }

export function BackLink({ label, path }: NavigationLink): ReactNode {
  return (
    <Link
      to={path}
      className="inline-flex items-center gap-2 py-1 text-sm text-muted transition-colors hover:text-text"
    >
      <ArrowLeft size={16} /> {label}
    </Link>
  )
}

interface PageIntroProps {
  title: string
  headline: string
  description: string
  back?: NavigationLink
}

export function PageIntro({ title, headline, description, back }: PageIntroProps): ReactNode {
  return (
    <header className="relative isolate overflow-hidden">
      <div className="shell relative pt-28 pb-16 lg:pt-36 lg:pb-24">
        <Dial className="-top-24 -right-96 hidden w-192 mask-y-from-55% mask-y-to-90% md:block lg:-right-56" />
        {back && <BackLink {...back} />}
        <p className="eyebrow mt-10">{title}</p>
        <h1 className="mt-4 max-w-3xl text-title">{headline}</h1>
        <p className="mt-6 max-w-xl text-lead text-muted">{description}</p>
      </div>
    </header>
  )
}
