import type { Visit } from './shared/visit.ts'

// Held in memory alone. The site routes in the browser, so it needs no cookie or storage to remember how a visit began.
const pages = { loaded: '', previous: '' }

export function noteLoadedPage(): void {
  pages.loaded = location.href
}

export function notePreviousPage(path: string): void {
  pages.previous = path
}

/** The path that the last link within the site was followed from. */
export function previousPage(): string {
  return pages.previous
}

/** After a reload, the tab's own history still knows the first page. A later campaign link counts instead of that. */
export function describeVisit(): Visit {
  const urls = [...(window.navigation?.entries() ?? []).map(({ url }) => url), pages.loaded]
  const url = urls.findLast((url) => url?.includes('utm_')) ?? urls.find(Boolean)
  return { url: url?.split('#')[0], referrer: document.referrer }
}
