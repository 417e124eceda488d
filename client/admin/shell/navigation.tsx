import type { ReactNode } from 'react'
import { NavLink } from 'react-router'
import type { Status } from '../../shared/admin/status.ts'
import { tabs } from './tabs.ts'

function revealIfCurrent(link: HTMLElement | null): void {
  if (link?.ariaCurrent) link.closest('ul')?.scrollTo({ left: link.offsetLeft - 48 })
}

export function Navigation({ status }: { status: Status | undefined }): ReactNode {
  const listed = tabs.filter(({ isListed }) => !isListed || (status && isListed(status)))
  return (
    <nav aria-label="Back office" className="border-b lg:border-r lg:border-b-0">
      <ul className="flex gap-1 overflow-x-auto p-2 lg:sticky lg:top-14 lg:flex-col lg:p-3">
        {listed.map(({ name, label, icon: Icon }) => (
          <li key={name}>
            <NavLink
              to={`/admin/${name}`}
              ref={revealIfCurrent}
              onClick={() => scrollTo(0, 0)}
              className="group flex min-h-9 items-center gap-2.5 rounded-md px-3 font-medium whitespace-nowrap text-muted transition-colors hover:text-text aria-[current]:bg-raised aria-[current]:text-text"
            >
              <Icon size={16} className="group-aria-[current]:text-accent" />
              {label}
            </NavLink>
          </li>
        ))}
      </ul>
    </nav>
  )
}
