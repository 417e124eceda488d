import type { ReactNode } from 'react'
import { company } from '../../content/company.ts'
import { useReloadWhenOnline } from '../../hooks/use-reload-when-online.ts'
import { DeadEnd } from '../dead-end.tsx'

/** Shown when an in-app navigation cannot fetch a page's code or data. */
export function PageFailure(): ReactNode {
  useReloadWhenOnline()
  return (
    <DeadEnd title="This page did not load" text="Please check your connection and try again.">
      <title>{`This page did not load | ${company.name}`}</title>
      <button type="button" className="button button-primary" onClick={() => location.reload()}>
        Try Again
      </button>
    </DeadEnd>
  )
}
