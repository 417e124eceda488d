import { type MouseEvent, type ReactNode, useEffect, useState } from 'react'
import { glideTo } from '../../hooks/use-browser.ts'
import type { OutlineEntry } from './sections.ts'

const clickOffset = 100
const activeOffset = 150

interface ContentsPanelProps {
  title: string
  entries: OutlineEntry[]
  children?: ReactNode
}

/** Stays beside the text on a wide screen, and follows the reader through it. */
export function ContentsPanel({ title, entries, children }: ContentsPanelProps): ReactNode {
  const active = useActiveEntry(entries)
  return (
    <nav
      aria-label={title}
      className="sticky top-25 hidden max-h-[calc(100dvh-8rem)] self-start overflow-y-auto p-1 text-sm lg:block"
    >
      <h2 className="eyebrow">{title}</h2>
      {children}
      <ul className="mt-5 border-l">
        {entries.map(({ id, label, level }) => (
          <li key={id}>
            <a
              href={`#${id}`}
              aria-current={id === active ? 'location' : undefined}
              onClick={(event) => glideToSection(event, id)}
              className={`-ml-px block border-l border-transparent py-1.5 leading-snug text-muted transition-colors hover:text-text aria-[current]:border-tint aria-[current]:text-tint ${level === 1 ? 'pl-4' : 'pl-8 text-[0.8125rem]'}`}
            >
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  )
}

function glideToSection(event: MouseEvent, id: string): void {
  const section = document.getElementById(id)
  if (!section || event.metaKey || event.ctrlKey) return
  event.preventDefault()
  section.focus({ preventScroll: true })
  glideTo(section.getBoundingClientRect().top + scrollY - clickOffset)
}

function useActiveEntry(entries: OutlineEntry[]): string | undefined {
  const [active, setActive] = useState<string>()
  useEffect(() => {
    const isReached = ({ id }: OutlineEntry): boolean =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? Number.POSITIVE_INFINITY) <= activeOffset
    const follow = (): void => setActive(entries.findLast(isReached)?.id)
    follow()
    addEventListener('scroll', follow, { passive: true })
    return () => removeEventListener('scroll', follow)
  }, [entries])
  return active ?? entries[0]?.id
}
