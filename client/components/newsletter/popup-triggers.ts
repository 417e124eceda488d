import { signUpAnchor } from '../../content/navigation.ts'
import { second } from '../../shared/durations.ts'
import { recall, storageKeys } from '../../storage.ts'

type PopupTrigger = 'exitIntent' | 'scroll' | 'timer' | 'manual'

const manualEvent = 'cipher:open-newsletter'
const scrollShare = 0.5
const timerDelay = 30 * second

export function openNewsletterPopup(): void {
  dispatchEvent(new Event(manualEvent))
}

/** Calls `open` whenever the popup should appear, until the returned function is called. */
export function watchTriggers(open: (trigger: PopupTrigger) => void): () => void {
  const watching = new AbortController()
  const options = { signal: watching.signal, passive: true }
  const offer = (trigger: PopupTrigger): void => {
    if (isWelcome()) open(trigger)
  }
  const isPastHalf = (): boolean => scrollY > (document.documentElement.scrollHeight - innerHeight) * scrollShare

  addEventListener(manualEvent, () => open('manual'), options)
  addEventListener('scroll', () => isPastHalf() && offer('scroll'), options)
  document.addEventListener(
    'mouseout',
    (event) => event.clientY <= 0 && !event.relatedTarget && offer('exitIntent'),
    options,
  )
  const timer = setTimeout(() => offer('timer'), timerDelay)

  return () => {
    watching.abort()
    clearTimeout(timer)
  }
}

function isWelcome(): boolean {
  const isAtAForm = location.hash === `#${signUpAnchor}` || document.activeElement?.closest('form')
  return !(isAtAForm || recall(storageKeys.popupShown) || recall(storageKeys.subscriber))
}
