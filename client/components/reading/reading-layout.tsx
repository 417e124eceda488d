import type { ReactNode } from 'react'
import { introduction } from './sections.ts'

export function ReadingLayout({ panel, children }: { panel: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 justify-between gap-16 border-t pt-12 pb-24 lg:grid-cols-[minmax(0,44rem)_19rem] lg:pt-16">
      <div id={introduction.id} tabIndex={-1} className="outline-none">
        {children}
      </div>
      {panel}
    </div>
  )
}
