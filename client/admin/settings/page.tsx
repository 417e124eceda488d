import type { ReactNode } from 'react'
import { Link, useSearchParams } from 'react-router'
import { Page } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { Account } from './account.tsx'
import { Admins } from './admins.tsx'
import { AuditLog } from './audit-log.tsx'
import { System } from './system.tsx'
import { Tokens } from './tokens.tsx'

const sections = [
  { name: 'account', label: 'Account', Section: Account },
  { name: 'admins', label: 'Admins', Section: Admins },
  { name: 'tokens', label: 'Tokens', Section: Tokens },
  { name: 'audit', label: 'Audit log', Section: AuditLog },
  { name: 'system', label: 'System', Section: System },
] as const

export function SettingsPage(): ReactNode {
  const [query] = useSearchParams()
  const open = sections.find(({ name }) => name === query.get('section')) ?? sections[0]
  if (!useMay('administer')) {
    return (
      <Page title="Settings" description="Your password, second factor and sessions.">
        <Account />
      </Page>
    )
  }
  return (
    <Page title="Settings" description="Your login, who else has one, and how this site is set up.">
      <nav aria-label="Settings" className="flex flex-wrap gap-x-4 border-b sm:gap-x-6">
        {sections.map(({ name, label }) => (
          <Link
            key={name}
            to={`?section=${name}`}
            aria-current={name === open.name ? 'page' : undefined}
            className="-mb-px border-b-2 border-transparent py-2 font-medium text-muted hover:text-text aria-[current]:border-accent aria-[current]:text-text"
          >
            {label}
          </Link>
        ))}
      </nav>
      <open.Section />
    </Page>
  )
}
