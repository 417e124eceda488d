import type { ReactNode } from 'react'
import { NavLink } from 'react-router'
import type { Person } from '../../shared/access.ts'
import type { Status } from '../../shared/admin/status.ts'
import { Badge } from '../kit/badge.tsx'
import { mayOpen, tabs } from './tabs.ts'

export function Navigation({ admin, status }: { admin: Person; status: Status | undefined }): ReactNode {
  const listed = tabs
    .filter((tab) => mayOpen(admin, tab))
    .filter(({ isListed }) => !isListed || (status && isListed(status)))
  return (
    <nav aria-label="Back office" className="border-b lg:border-r lg:border-b-0">
      <ul className="flex flex-wrap p-2 lg:sticky lg:top-14 lg:flex-col lg:gap-1 lg:p-3">
        {listed.map(({ name, label, icon: Icon, count }) => (
          <li key={name}>
            <NavLink
              to={`/admin/${name}`}
              onClick={() => scrollTo(0, 0)}
              className="group flex min-h-9 items-center gap-2.5 rounded-md px-2 font-medium max-sm:text-xs sm:px-3 whitespace-nowrap text-muted transition-colors hover:text-text aria-[current]:bg-raised aria-[current]:text-text"
            >
              <Icon size={16} className="group-aria-[current]:text-accent max-lg:hidden" />
              {label}
              {status && count && count(status) > 0 && <Badge tone="warning">{count(status)}</Badge>}
            </NavLink>
          </li>
        ))}
      </ul>
    </nav>
  )
}
