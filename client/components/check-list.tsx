import { Check } from 'lucide-react'
import type { ReactNode } from 'react'

export function CheckList({ items, className }: { items: string[]; className: string }): ReactNode {
  return (
    <ul className={`grid ${className}`}>
      {items.map((item) => (
        <li key={item} className="flex gap-3">
          <Check size={16} className="h-lh text-tint" /> {item}
        </li>
      ))}
    </ul>
  )
}
