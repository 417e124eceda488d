import type { ReactNode } from 'react'
import type { CheckedDraft } from '../../shared/admin/drafts.ts'
import { displayDate } from '../../shared/dates.ts'
import { Facts } from '../sending/facts.tsx'

export function Summary({ draft: { tlp, counts }, date }: { draft: CheckedDraft; date: string | null }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 sm:grid-cols-2">
      <Facts
        facts={{
          Date: date ? displayDate(date) : 'None found',
          Marking: tlp ? `TLP:${tlp}` : 'None',
          Headlines: counts.headlines,
        }}
      />
      <Facts
        facts={{
          'News categories': counts.categories,
          'Technical sections': counts.technical,
          Hyperlinks: counts.links,
        }}
      />
    </div>
  )
}
