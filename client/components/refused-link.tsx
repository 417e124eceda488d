import type { ReactNode } from 'react'
import { company } from '../content/company.ts'
import { Logo } from './art/logo.tsx'
import { DeadEnd } from './dead-end.tsx'

/** What the server shows for a link that it cannot follow. It has no script, since no route of the site fits the link. */
export function RefusedLink({ title, reason }: { title: string; reason: string }): ReactNode {
  return (
    <>
      <title>{`${title} | ${company.name}`}</title>
      <meta name="robots" content="noindex" />
      <header className="shell absolute inset-x-0 z-10 flex h-18 items-center">
        <a href="/" aria-label={`${company.name} home`}>
          <Logo />
        </a>
      </header>
      <main className="grid min-h-dvh">
        <DeadEnd title={title} text={reason}>
          <a href="/" className="button button-primary">
            Return to Home
          </a>
        </DeadEnd>
      </main>
    </>
  )
}
