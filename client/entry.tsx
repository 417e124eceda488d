import '@vitejs/plugin-react/preamble'
import './styles/site.css'
import { startTransition } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { createBrowserRouter, matchRoutes } from 'react-router'
import { RouterProvider } from 'react-router/dom'
import { Document } from './components/layout/document.tsx'
import { browserSource } from './page-source.ts'
import { createRoutes } from './routes.ts'
import { type BootData, bootDataId } from './shared/page-data.ts'
import { noteLoadedPage } from './visit.ts'

async function start(): Promise<void> {
  const { facts, loaderData }: BootData = JSON.parse(document.getElementById(bootDataId)?.textContent ?? '')
  const routes = createRoutes(browserSource)

  // The router must hold this page's code before it hydrates, or the page is drawn twice.
  for (const { route } of matchRoutes(routes, location) ?? []) {
    if (typeof route.lazy === 'function') Object.assign(route, await route.lazy(), { lazy: undefined })
  }
  const router = createBrowserRouter(routes, { hydrationData: { loaderData } })

  startTransition(() => {
    hydrateRoot(
      document,
      <Document facts={facts}>
        <RouterProvider router={router} />
      </Document>,
    )
  })
}

// Every page opens at its top, on a reload too.
history.scrollRestoration = 'manual'
noteLoadedPage()
void start()
