import { type ComponentProps, type ReactNode, useRef } from 'react'
import { useInView } from '../hooks/use-in-view.ts'

/** Plays the entrance of the `reveal-*` cards inside when it comes into view, and pulses its glows while it is there. */
export function Reveal(attributes: ComponentProps<'div'>): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const { isInView, wasSeen } = useInView(ref)
  return <div {...attributes} ref={ref} data-revealed={wasSeen || undefined} data-glowing={isInView || undefined} />
}
