import { useEffect } from 'react'

let hasFailedOffline = false

/**
 * For a screen that says that a page did not load. A browser never fetches a failed module again, so only a reload
 * helps: when the network returns, or at once if it returned while the visitor was on another page.
 */
export function useReloadWhenOnline(): void {
  useEffect(() => {
    const reload = (): void => location.reload()
    if (!navigator.onLine) hasFailedOffline = true
    else if (hasFailedOffline) reload()
    addEventListener('online', reload)
    return () => removeEventListener('online', reload)
  }, [])
}
