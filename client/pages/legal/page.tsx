import type { ReactNode } from 'react'
import { NavLink, useLoaderData } from 'react-router'
import { Metadata } from '../../components/metadata.tsx'
import { BackLink, backToHome } from '../../components/page-intro.tsx'
import { Blocks } from '../../components/reading/blocks.tsx'
import { ContentsPanel } from '../../components/reading/contents-panel.tsx'
import { ReadingLayout } from '../../components/reading/reading-layout.tsx'
import { anchorBlocks, outline } from '../../components/reading/sections.ts'
import { cookiePolicy } from '../../content/legal/cookie-policy.ts'
import type { LegalPage } from '../../content/legal/legal-page.ts'
import { privacyPolicy } from '../../content/legal/privacy-policy.ts'
import { termsOfService } from '../../content/legal/terms-of-service.ts'
import { type LegalPath, legalLinks } from '../../content/navigation.ts'
import { useSite } from '../../hooks/use-site.ts'
import { typeset } from './typeset.ts'

const documents: Record<LegalPath, LegalPage> = {
  '/privacy-policy': privacyPolicy,
  '/terms-of-service': termsOfService,
  '/cookie-policy': cookiePolicy,
}

export function Page(): ReactNode {
  const path = useLoaderData<LegalPath>()
  const { title, description, lastUpdated, content } = documents[path]
  const blocks = anchorBlocks(typeset(content, useSite()))

  return (
    <article className="shell pt-28 lg:pt-36">
      <Metadata title={title} description={description} path={path} />
      <BackLink {...backToHome} />
      <header className="flex flex-wrap items-end justify-between gap-8 pt-8 pb-12">
        <div>
          <h1 className="text-title">{title}</h1>
          <p className="mt-4 text-muted">{`Last updated: ${lastUpdated}`}</p>
        </div>
        <nav aria-label="Legal" className="flex flex-wrap gap-2">
          {legalLinks.map(({ label, path }) => (
            <NavLink
              key={path}
              to={path}
              className="chip py-1.5 hover:text-text aria-[current]:border-accent aria-[current]:text-accent sm:px-4 sm:text-sm"
            >
              {label}
            </NavLink>
          ))}
        </nav>
      </header>
      <ReadingLayout
        panel={<ContentsPanel title="On This Page" entries={outline(blocks).filter(({ level }) => level === 1)} />}
      >
        <Blocks blocks={blocks} />
      </ReadingLayout>
    </article>
  )
}
