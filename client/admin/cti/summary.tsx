import type { ReactNode } from 'react'
import type { Briefing } from '../../shared/briefing.ts'
import { longDate } from '../../shared/dates.ts'
import { Facts } from '../sending/facts.tsx'

export function Summary({ briefing }: { briefing: Briefing }): ReactNode {
  const { date, tlp, headlines, other_news, technical_intelligence, hyperlinks } = briefing
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 sm:grid-cols-2">
      <Facts
        facts={{
          Date: date ? longDate(date) : 'None found',
          Marking: tlp ? `TLP:${tlp}` : 'None',
          Headlines: headlines.length,
        }}
      />
      <Facts
        facts={{
          'News categories': Object.keys(other_news).length,
          'Technical sections': Object.keys(technical_intelligence).length,
          Hyperlinks: Object.keys(hyperlinks).length,
        }}
      />
    </div>
  )
}
