import { type RefObject, useCallback, useEffect, useLayoutEffect, useState } from 'react'

type Card = RefObject<HTMLElement | null>

/** Below this width the card would cover most of the screen. */
const phoneWidth = 640

/** The popup folds to a slim bar on a phone, and whenever it would hide the control that has the keyboard's focus. */
export function useFolding(card: Card): { isFolded: boolean; unfold(): void } {
  const [isFolded, setFolded] = useState(innerWidth < phoneWidth)
  const [unfoldings, setUnfoldings] = useState(0)

  useEffect(() => {
    let frame = 0
    // A frame later, when the browser has scrolled to the control.
    function check(): void {
      frame = requestAnimationFrame(() => {
        const focused = document.querySelector(':focus-visible:not([tabindex="-1"])')
        if (!focused || !card.current || !covers(card.current, focused)) return
        setFolded(true)
        frame = requestAnimationFrame(() => focused.scrollIntoView({ block: 'nearest' }))
      })
    }
    check()
    addEventListener('focusin', check)
    return () => {
      cancelAnimationFrame(frame)
      removeEventListener('focusin', check)
    }
  }, [card])

  useEffect(() => {
    if (unfoldings > 0) card.current?.querySelector('input')?.focus()
  }, [card, unfoldings])

  const unfold = useCallback(() => {
    setFolded(false)
    setUnfoldings((count) => count + 1)
  }, [])
  return { isFolded, unfold }
}

function covers(card: Element, control: Element): boolean {
  const [over, under] = [card.getBoundingClientRect(), control.getBoundingClientRect()]
  return !card.contains(control) && under.bottom > over.top && under.left < over.right && under.right > over.left
}

/** If the popup has the focus when it closes, the focus goes back to where it last was on the page. */
export function useReturnFocus(card: Card): void {
  useLayoutEffect(() => {
    const popup = card.current
    let last = document.activeElement
    function note(): void {
      if (!popup?.contains(document.activeElement)) last = document.activeElement
    }
    addEventListener('focusin', note)
    return () => {
      removeEventListener('focusin', note)
      if (!popup?.contains(document.activeElement)) return
      const target = last?.isConnected && last !== document.body ? last : document.querySelector('main')
      if (target instanceof HTMLElement) target.focus({ preventScroll: true })
    }
  }, [card])
}
