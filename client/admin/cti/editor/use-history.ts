import { useState } from 'react'
import type { Section } from '../../../shared/briefing.ts'
import { second } from '../../../shared/durations.ts'
import type { OnChange } from './parts.tsx'

interface Steps {
  past: Section[][]
  present: Section[]
  future: Section[][]
  /** The field that was last typed in, and when. */
  typing?: { field: Element | null; at: number }
}

export interface History {
  change: OnChange<Section[]>
  /** Missing while there is nothing to undo or redo. */
  undo?(): void
  redo?(): void
}

const mostSteps = 200

/** One Undo for typing and rearranging alike. It starts afresh when a colleague's version is loaded. */
export function useHistory(sections: Section[], onChange: (sections: Section[]) => void): History {
  const [known, setSteps] = useState<Steps>({ past: [], present: sections, future: [] })
  const isOurs = known.present === sections || JSON.stringify(known.present) === JSON.stringify(sections)
  const { past, future, typing }: Steps = isOurs ? known : { past: [], present: sections, future: [] }
  const [previous, next] = [past.at(-1), future.at(-1)]

  function go(steps: Steps): void {
    setSteps(steps)
    onChange(steps.present)
  }

  return {
    change(present, cause = 'typing') {
      const now = cause === 'typing' ? { field: document.activeElement, at: Date.now() } : undefined
      const goesOn = now && typing?.field === now.field && now.at - typing.at < second
      go({ past: goesOn ? past : [...past, sections].slice(-mostSteps), present, future: [], typing: now })
    },
    undo: previous && (() => go({ past: past.slice(0, -1), present: previous, future: [...future, sections] })),
    redo: next && (() => go({ past: [...past, sections], present: next, future: future.slice(0, -1) })),
  }
}
