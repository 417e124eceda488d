import { useSyncExternalStore } from 'react'

type Subscribe = (notify: () => void) => () => void

function on(target: () => EventTarget, event: string): Subscribe {
  return (notify) => {
    const source = target()
    source.addEventListener(event, notify, { passive: true })
    return () => source.removeEventListener(event, notify)
  }
}

/** False on the server and during hydration, so that both draw the same page. */
function useFlag(subscribe: Subscribe, read: () => boolean): boolean {
  return useSyncExternalStore(subscribe, read, () => false)
}

const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)')
const never: Subscribe = () => () => undefined
const onScroll = on(() => window, 'scroll')
const onVisibility = on(() => document, 'visibilitychange')
const onMotionChoice = on(reducedMotion, 'change')

export function useHydrated(): boolean {
  return useFlag(never, () => true)
}

export function useScrolledPast(pixels: number): boolean {
  return useFlag(onScroll, () => scrollY > pixels)
}

export function useTabVisible(): boolean {
  return useFlag(onVisibility, () => !document.hidden)
}

export function useMotionAllowed(): boolean {
  return useFlag(onMotionChoice, () => !reducedMotion().matches)
}

export function glideTo(top: number): void {
  scrollTo({ top, behavior: reducedMotion().matches ? 'instant' : 'smooth' })
}
