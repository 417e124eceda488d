import type { ReactNode } from 'react'

export function Chips({ label, items }: { label: string; items: string[] }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5">
      {items.map((item) => (
        <li key={item} className="chip">
          {item}
        </li>
      ))}
    </ul>
  )
}
