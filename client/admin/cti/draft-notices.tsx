import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { approvalPath } from '../../shared/admin/approval-rules.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { OtherEditors } from '../kit/other-editors.tsx'
import type { Editing } from './use-draft.ts'

/** Who else has the draft open, whether it has a campaign, and what keeps it from being saved. */
export function DraftNotices({ editing }: { editing: Editing }): ReactNode {
  const { draft, editors, state, error } = editing
  const maySend = useMay('send')
  return (
    <>
      <OtherEditors
        what="draft"
        editors={editors}
        updated_by={draft.updated_by}
        updated_at={draft.updated_at}
        isOvertaken={state === 'overtaken'}
        onChoose={editing.choose}
      />
      {draft.campaign?.status === 'draft' && (
        <Notice tone="neutral">
          This is campaign {draft.campaign.id}, which{' '}
          <Link to={approvalPath(draft.campaign.id)} className="link">
            waits for approval
          </Link>
          . Edits here are no part of that request until you ask again.
        </Notice>
      )}
      {draft.campaign && draft.campaign.status !== 'draft' && editing.fields.corrects === null && (
        <Notice tone="neutral">
          This is campaign {draft.campaign.id} ({draft.campaign.status}). Edits here change nothing for readers until{' '}
          {maySend ? 'you confirm them with Send Campaign' : 'you have asked for approval, and it is given'}.
        </Notice>
      )}
      {state === 'failed' && (
        <Notice tone="danger" title="Not saved yet" action={<Button onClick={editing.save}>Try Again</Button>}>
          {errorText(error)} What you typed is kept in this browser tab.
        </Notice>
      )}
    </>
  )
}
