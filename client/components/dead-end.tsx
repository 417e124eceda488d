import type { ReactNode } from 'react'
import { Dial } from './art/dial.tsx'

interface DeadEndProps {
  title: string
  text: string
  /** The way out. */
  children: ReactNode
}

export function DeadEnd({ title, text, children }: DeadEndProps): ReactNode {
  return (
    <section className="relative isolate grid min-h-[44rem] place-items-center overflow-hidden px-5 pt-32 pb-20 text-center">
      <Dial className="top-1/2 left-1/2 mt-6 w-[58rem] -translate-1/2 mask-y-from-62% mask-y-to-84%" />
      <div>
        <h1 className="text-title">{title}</h1>
        <p className="mx-auto mt-4 mb-8 max-w-xs text-lead text-muted">{text}</p>
        {children}
      </div>
    </section>
  )
}
