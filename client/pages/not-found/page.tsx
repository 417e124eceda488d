import { type ReactNode, useEffect } from 'react'
import { Link, useLocation } from 'react-router'
import { DeadEnd } from '../../components/dead-end.tsx'
import { Metadata } from '../../components/metadata.tsx'

export function Page(): ReactNode {
  const { pathname } = useLocation()
  useEffect(() => console.error('404: no page at', pathname), [pathname])

  return (
    <DeadEnd title="404" text="Oops! Page not found">
      <Metadata title="Page not found" description="There is no page at this address." />
      <Link to="/" className="button button-primary">
        Return to Home
      </Link>
    </DeadEnd>
  )
}
