import type { ComponentType } from 'react'
import { data, type RouteObject } from 'react-router'
import { Layout } from './components/layout/layout.tsx'
import { PageFailure } from './components/layout/page-failure.tsx'
import type { PageHandle } from './hooks/use-page.ts'
import type { PageSource } from './shared/page-data.ts'

/** Keyed by the folder under pages/, which is how the server finds a page's chunk in the manifest. */
const pages = {
  home: () => import('./pages/home/page.tsx'),
  subscription: () => import('./pages/subscription/page.tsx'),
  confirm: () => import('./pages/confirm/page.tsx'),
  'not-found': () => import('./pages/not-found/page.tsx'),
} satisfies Record<string, () => Promise<{ Page: ComponentType }>>

type PageOptions = Omit<PageHandle, 'name'> & Pick<RouteObject, 'loader'>

function page(path: string, name: keyof typeof pages, { loader, ...traits }: PageOptions = {}): RouteObject {
  const handle: PageHandle = { name, ...traits }
  return { path, caseSensitive: true, handle, loader, lazy: async () => ({ Component: (await pages[name]()).Page }) }
}

function orNotFound(found: object | null): unknown {
  return data(found, found ? 200 : 404)
}

export function createRoutes(source: PageSource): RouteObject[] {
  const personal = { isPersonal: true, hidesPopup: true }
  const children = [
    page('/', 'home'),
    page('/subscription-management/:token?', 'subscription', personal),
    page('/newsletter/confirm/:token', 'confirm', {
      ...personal,
      loader: async ({ params }) => orNotFound(await source.confirmation(params.token ?? '')),
    }),
    page('*', 'not-found', { loader: () => orNotFound(null) }),
  ]
  return [{ Component: Layout, children: [{ ErrorBoundary: PageFailure, children }] }]
}
