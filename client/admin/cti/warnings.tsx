import type { ReactNode } from 'react'
import type { Briefing } from '../../shared/briefing.ts'
import { Notice } from '../kit/notice.tsx'

export function Warnings({ briefing: { tlp, nba_warning, warnings } }: { briefing: Briefing }): ReactNode {
  const all = nba_warning.detected
    ? [`The document has sports terms: ${nba_warning.terms.join(', ')}.`, ...warnings]
    : warnings
  return (
    <>
      {tlp !== null && tlp !== 'CLEAR' && (
        <Notice tone="danger" title={`Marked TLP:${tlp}`}>
          Anyone can join a list, so this can only go out as a test. Its owner must mark it TLP:CLEAR first.
        </Notice>
      )}
      {all.length > 0 && (
        <Notice tone="warning" title="Check before sending">
          <ul className="list-disc pl-4 wrap-anywhere marker:text-warning">
            {all.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  )
}
