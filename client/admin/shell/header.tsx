import { useMutation } from '@tanstack/react-query'
import { LogOut, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Logo } from '../../components/art/logo.tsx'
import { company } from '../../content/company.ts'
import type { Person } from '../../shared/access.ts'
import { roles } from '../../shared/roles.ts'
import { Button, IconButton } from '../kit/button.tsx'
import { useStore } from '../kit/store.ts'
import { Time } from '../kit/time.tsx'
import { lastUpdate } from './query-client.ts'
import { logOut } from './session-calls.ts'

export function Header({ admin, hasStatus }: { admin: Person; hasStatus: boolean }): ReactNode {
  const updatedAt = useStore(lastUpdate)
  const logout = useMutation({ mutationFn: logOut })
  return (
    <header className="top-0 z-30 col-span-full flex min-h-14 flex-wrap items-center gap-x-3 border-b bg-ink px-4 max-sm:pt-2 lg:sticky lg:px-6">
      <a href="/" aria-label={`${company.name} website`} className="mr-auto">
        <Logo />
      </a>
      <div className="flex items-center gap-1 text-xs text-muted max-sm:order-last max-sm:w-full max-sm:justify-between">
        <p>
          {hasStatus && (
            <>
              Last updated <Time at={updatedAt} show="clock" />
            </>
          )}
        </p>
        <IconButton icon={RotateCw} label="Reload page" onClick={() => location.reload()} />
      </div>
      <div className="flex items-center gap-2.5 sm:border-l sm:pl-4">
        <span
          aria-hidden="true"
          className="grid size-8 place-items-center rounded-full bg-accent/15 font-semibold text-accent"
        >
          {admin.username.charAt(0).toUpperCase()}
        </span>
        <p className="max-w-20 text-xs leading-tight sm:max-w-48">
          <span className="block truncate text-sm leading-tight font-medium">{admin.username}</span>
          <span className="text-muted">{roles[admin.role].label}</span>
        </p>
      </div>
      <Button
        variant="plain"
        icon={LogOut}
        className="-mr-1 max-sm:px-2.5"
        busy={logout.isPending}
        onClick={() => logout.mutate()}
      >
        <span className="max-sm:sr-only">Logout</span>
      </Button>
    </header>
  )
}
