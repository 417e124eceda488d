import { useQuery } from '@tanstack/react-query'
import { type ReactNode, Suspense, useEffect } from 'react'
import { Route, Routes } from 'react-router'
import { Spinner } from '../../components/spinner.tsx'
import { company } from '../../content/company.ts'
import type { Person } from '../../shared/access.ts'
import { second } from '../../shared/durations.ts'
import { Loaded } from '../kit/states.tsx'
import { statusQuery } from '../kit/status.ts'
import { Toasts } from '../kit/toast.tsx'
import { Banners } from './banners.tsx'
import { ClosedTab } from './closed-tab.tsx'
import { Header } from './header.tsx'
import { Navigation } from './navigation.tsx'
import { followRole } from './session-calls.ts'
import { TabBoundary } from './tab-boundary.tsx'
import { mayOpen, tabs } from './tabs.ts'

export function Office({ admin }: { admin: Person }): ReactNode {
  const status = useQuery({ ...statusQuery, refetchInterval: 30 * second })
  const latestRole = status.data?.role ?? admin.role
  useEffect(() => {
    if (latestRole !== admin.role) void followRole()
  }, [latestRole, admin.role])

  return (
    <div className="grid min-h-dvh grid-cols-1 grid-rows-[auto_auto_1fr] lg:grid-cols-[14.5rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr]">
      <a href="#content" className="button button-primary fixed top-2 left-2 z-50 not-focus:-translate-y-20">
        Skip to content
      </a>
      <Header admin={admin} hasStatus={status.data !== undefined} />
      <Navigation admin={admin} status={status.data} />
      <main id="content" tabIndex={-1} className="mx-auto w-full max-w-7xl px-4 py-5 outline-none lg:px-8 lg:py-7">
        <Loaded query={status} what="the back office">
          {() => (
            <>
              <Banners />
              <OpenTab admin={admin} />
            </>
          )}
        </Loaded>
      </main>
      <Toasts />
    </div>
  )
}

function OpenTab({ admin }: { admin: Person }): ReactNode {
  return (
    <Routes>
      {tabs.map((tab) => (
        <Route
          key={tab.name}
          path={`/admin/${tab.name}`}
          element={
            <TabBoundary key={tab.name}>
              <title>{`${tab.label} · ${company.name}`}</title>
              <Suspense fallback={<Spinner label="Loading..." />}>
                {mayOpen(admin, tab) ? <tab.Page /> : <ClosedTab role={admin.role} label={tab.label} />}
              </Suspense>
            </TabBoundary>
          }
        />
      ))}
    </Routes>
  )
}
