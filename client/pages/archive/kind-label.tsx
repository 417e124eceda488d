import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { BriefingKind } from '../../shared/briefing.ts'

/** A daily, being the usual thing, has none. */
export function KindLabel({ kind }: { kind: BriefingKind }): ReactNode {
  if (kind === 'daily') return null
  if (kind === 'weekly') return <span className="chip">Weekly review</span>
  return (
    <span className="inline-flex items-center gap-1.5 rounded-full bg-danger px-3 py-1 text-sm font-semibold text-ink">
      <TriangleAlert size={15} /> Alert
    </span>
  )
}
