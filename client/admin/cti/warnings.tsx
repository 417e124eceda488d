import type { ReactNode } from 'react'
import type { CheckedDraft } from '../../shared/admin/drafts.ts'
import { isRestricted } from '../../shared/tlp.ts'
import { ListNotice } from '../kit/list-notice.tsx'
import { Notice } from '../kit/notice.tsx'

export function Warnings({ draft: { tlp, warnings } }: { draft: CheckedDraft }): ReactNode {
  return (
    <>
      {isRestricted(tlp) && (
        <Notice tone={tlp === 'RED' ? 'danger' : 'warning'} title={`Marked TLP:${tlp}`}>
          {tlp === 'RED'
            ? 'This goes to no list, so it can only go out as a test.'
            : `This can go only to private lists that take TLP:${tlp}, and is never shown on the site.`}{' '}
          No edit here lowers a marking: its owner must mark it anew and start a new draft.
        </Notice>
      )}
      <ListNotice tone="warning" title="Check before sending" items={warnings} />
    </>
  )
}
