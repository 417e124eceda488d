import type { ReactNode } from 'react'

/** With its own line breaks and writing direction, and never as markup or links. */
export function TypedText({ text, className = '' }: { text: string; className?: string }): ReactNode {
  return (
    <p dir="auto" className={`wrap-anywhere whitespace-pre-wrap ${className}`}>
      {text}
    </p>
  )
}
