import type { CSSProperties } from 'react'

/** Colours everything inside that uses `tint`. */
export function tinted(colour: string): CSSProperties {
  return { '--color-tint': colour } as CSSProperties
}

/** An element's place in a staggered entrance. */
export function staggered(order: number): CSSProperties {
  return { '--order': order } as CSSProperties
}
