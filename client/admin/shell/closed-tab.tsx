import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, Navigate, useLocation } from 'react-router'
import { firstTabPath, homePathOf } from '../../shared/admin/pages.ts'
import { type Role, roles } from '../../shared/roles.ts'
import { Page } from '../kit/layout.tsx'
import { EmptyState } from '../kit/states.tsx'

/** Stands in for a tab that the role cannot open. The first tab redirects instead, since /admin leads everyone to it. */
export function ClosedTab({ role, label }: { role: Role; label: string }): ReactNode {
  const { pathname, search } = useLocation()
  if (pathname.startsWith(firstTabPath) && !search) return <Navigate to={homePathOf(role)} replace />
  return (
    <Page title={label}>
      <div className="panel">
        <EmptyState icon={Lock} title={`The role ${roles[role].label} cannot open this tab`}>
          An admin can change your role.{' '}
          <Link to={homePathOf(role)} className="link whitespace-nowrap">
            Go to your work
          </Link>
        </EmptyState>
      </div>
    </Page>
  )
}
