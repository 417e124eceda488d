import type { ReactNode } from 'react'
import type { CheckedDraft } from '../../shared/admin/drafts.ts'
import { Notice } from '../kit/notice.tsx'
import { Points } from '../kit/points.tsx'

export function Warnings({ draft: { tlp, warnings } }: { draft: CheckedDraft }): ReactNode {
  return (
    <>
      {tlp !== null && tlp !== 'CLEAR' && (
        <Notice tone="danger" title={`Marked TLP:${tlp}`}>
          Anyone can join a list, so this can only go out as a test. No edit here lowers a marking: its owner must mark
          it TLP:CLEAR and start a new draft.
        </Notice>
      )}
      <Points tone="warning" title="Check before sending" points={warnings} />
    </>
  )
}
