import type { ComponentType } from 'react'
import { data, type RouteObject } from 'react-router'
import { Layout } from './components/layout/layout.tsx'
import { PageFailure } from './components/layout/page-failure.tsx'
import { legalLinks } from './content/navigation.ts'
import { services } from './content/services.ts'
import type { PageHandle } from './hooks/use-page.ts'
import { archivePath, readArchiveQuery } from './shared/archive.ts'
import type { PageSource } from './shared/page-data.ts'

/** Keyed by the folder under pages/, which is how the server finds a page's chunk in the manifest. */
const pages = {
  home: () => import('./pages/home/page.tsx'),
  services: () => import('./pages/services/page.tsx'),
  service: () => import('./pages/service/page.tsx'),
  about: () => import('./pages/about/page.tsx'),
  careers: () => import('./pages/careers/page.tsx'),
  blog: () => import('./pages/blog/page.tsx'),
  article: () => import('./pages/article/page.tsx'),
  archive: () => import('./pages/archive/page.tsx'),
  briefing: () => import('./pages/briefing/page.tsx'),
  contact: () => import('./pages/contact/page.tsx'),
  legal: () => import('./pages/legal/page.tsx'),
  subscription: () => import('./pages/subscription/page.tsx'),
  confirm: () => import('./pages/confirm/page.tsx'),
  privacy: () => import('./pages/privacy/page.tsx'),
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
    page('/services', 'services'),
    ...services.map((service) => page(service.path, 'service', { loader: () => service })),
    page('/about', 'about'),
    page('/careers', 'careers'),
    page('/blog', 'blog', { loader: () => source.blogIndex() }),
    page('/blog/:slug', 'article', { loader: async ({ params }) => orNotFound(await source.post(params.slug ?? '')) }),
    page(archivePath, 'archive', {
      loader: async ({ request }) =>
        orNotFound(await source.archive(readArchiveQuery(new URL(request.url).searchParams))),
    }),
    page(`${archivePath}/:slug`, 'briefing', {
      loader: async ({ params }) => orNotFound(await source.briefing(params.slug ?? '')),
    }),
    page('/contactus', 'contact', { hidesPopup: true }),
    ...legalLinks.map(({ path }) => page(path, 'legal', { hidesFooter: true, loader: () => path })),
    page('/subscription-management/:token?', 'subscription', personal),
    page('/newsletter/confirm/:token', 'confirm', {
      ...personal,
      loader: async ({ params }) => orNotFound(await source.confirmation(params.token ?? '')),
    }),
    page('/your-data/:token', 'privacy', {
      ...personal,
      loader: async ({ params }) => orNotFound(await source.privacyLink(params.token ?? '')),
    }),
    page('*', 'not-found', { loader: () => orNotFound(null) }),
  ]
  return [{ Component: Layout, children: [{ ErrorBoundary: PageFailure, children }] }]
}
