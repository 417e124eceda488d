import type { ReactNode } from 'react'
import { Outlet, useNavigation } from 'react-router'
import { useArrival } from '../../hooks/use-arrival.ts'
import { useHydrated } from '../../hooks/use-browser.ts'
import { usePage } from '../../hooks/use-page.ts'
import { NewsletterPopup } from '../newsletter/popup.tsx'
import { Spinner } from '../spinner.tsx'
import { Footer } from './footer.tsx'
import { Header } from './header.tsx'

const mainId = 'main'

export function Layout(): ReactNode {
  const { hidesFooter, hidesPopup } = usePage()
  const isLoadingArticle = useNavigation().location?.pathname.startsWith('/blog/')
  useArrival(mainId)

  return (
    <div data-hydrated={useHydrated() || undefined} className="flex min-h-dvh flex-col overflow-x-clip">
      <a href={`#${mainId}`} className="button button-primary fixed top-3 left-3 z-50 not-focus:-translate-y-20">
        Skip to content
      </a>
      <Header />
      <main id={mainId} tabIndex={-1} className="flex-1 outline-none">
        <Outlet />
      </main>
      {!hidesFooter && <Footer />}
      {!hidesPopup && <NewsletterPopup />}
      {isLoadingArticle && (
        <div className="fixed inset-0 z-30 grid place-items-center bg-ink/85">
          <Spinner label="Loading article..." />
        </div>
      )}
    </div>
  )
}
