import { type ComponentProps, type ReactNode, useRef } from 'react'
import { useInView } from '../hooks/use-in-view.ts'

/**
 * Plays the entrance of the `reveal-*` cards inside when it is scrolled to, and pulses its glows while it is in view.
 * What the page opened on is already painted, and an entrance would make it blink.
 */
export function Reveal(attributes: ComponentProps<'div'>): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const { isInView, hasEntered } = useInView(ref)
  return <div {...attributes} ref={ref} data-revealed={hasEntered || undefined} data-glowing={isInView || undefined} />
}
