import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { NavigationLink } from '../content/navigation.ts'
import { CipherDisc } from './art/cipher-disc.tsx'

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
  /** What the disc beside the text spells. */
  word: string
  back?: NavigationLink
}

export function PageIntro({ title, headline, description, word, back }: PageIntroProps): ReactNode {
  return (
    <header className="relative isolate overflow-hidden">
      <div className="shell relative pt-28 pb-16 lg:min-h-136 lg:pt-36 lg:pb-24">
        <div className="glow -top-48 -right-56 size-128 lg:hidden" />
        <div className="absolute top-1/2 left-[66%] -z-10 mt-7 hidden w-140 xl:w-160 -translate-y-1/2 mask-y-from-60% mask-y-to-86% lg:block">
          <CipherDisc word={word} />
        </div>
        {back && <BackLink {...back} />}
        <p className="eyebrow mt-10">{title}</p>
        <h1 className="mt-4 max-w-3xl text-title lg:max-w-[66%]">{headline}</h1>
        <p className="mt-6 max-w-xl text-lead text-muted">{description}</p>
      </div>
    </header>
  )
}
