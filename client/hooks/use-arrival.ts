import { useLayoutEffect, useRef } from 'react'
import { useLocation } from 'react-router'
import { notePreviousPage } from '../visit.ts'

/** After an in-app navigation, does what a page load would: go to the top or the anchor, and reset the focus. */
export function useArrival(mainId: string): void {
  const location = useLocation()
  const previous = useRef(location)

  useLayoutEffect(() => {
    if (previous.current === location) return
    notePreviousPage(previous.current.pathname)
    previous.current = location
    const anchor = document.getElementById(location.hash.slice(1))
    if (anchor) anchor.scrollIntoView()
    else scrollTo(0, 0)
    const start = anchor ?? document.getElementById(mainId)
    start?.focus({ preventScroll: true })
  }, [location, mainId])
}
