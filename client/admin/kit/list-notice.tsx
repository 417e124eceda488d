import type { ReactNode } from 'react'
import type { Tone } from './badge.tsx'
import { Notice } from './notice.tsx'

const mostShown = 5

/** A notice with several points, of which only the first few show at once. */
export function ListNotice({ tone, title, items }: { tone: Tone; title: string; items: string[] }): ReactNode {
  if (items.length === 0) return null
  const list = (texts: string[]): ReactNode => (
    <ul className="wrap-anywhere">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  )
  return (
    <Notice tone={tone} title={title}>
      {list(items.slice(0, mostShown))}
      {items.length > mostShown && (
        <details>
          <summary>{items.length - mostShown} more</summary>
          {list(items.slice(mostShown))}
        </details>
      )}
    </Notice>
  )
}
