import type { ReactNode } from 'react'
import type { Tone } from './badge.tsx'
import { Notice } from './notice.tsx'

const mostPoints = 5

/** A notice with several points, of which only the first few show at once. */
export function Points({ tone, title, points }: { tone: Tone; title: string; points: string[] }): ReactNode {
  if (points.length === 0) return null
  const list = (texts: string[]): ReactNode => (
    <ul className="wrap-anywhere">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  )
  return (
    <Notice tone={tone} title={title}>
      {list(points.slice(0, mostPoints))}
      {points.length > mostPoints && (
        <details>
          <summary>{points.length - mostPoints} more</summary>
          {list(points.slice(mostPoints))}
        </details>
      )}
    </Notice>
  )
}
