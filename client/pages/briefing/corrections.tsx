import type { ReactNode } from 'react'
import { each } from '../../components/each.ts'
import type { CorrectionNote } from '../../shared/briefing.ts'
import { longDate } from '../../shared/dates.ts'

export function Corrections({ corrections }: { corrections: CorrectionNote[] }): ReactNode {
  return each(corrections, ({ date, note }) => (
    <div role="note" className="mb-10 rounded-r-lg border-l-4 border-warning bg-warning/10 px-5 py-4">
      <p className="font-semibold text-warning">
        Correction, <time dateTime={date}>{longDate(date)}</time>
      </p>
      <p dir="auto" className="mt-1 whitespace-pre-line wrap-anywhere">
        {note}
      </p>
    </div>
  ))
}
