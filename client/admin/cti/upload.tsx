import type { ReactNode } from 'react'
import type { CheckedDraft } from '../../shared/admin/drafts.ts'
import { Card } from '../kit/layout.tsx'
import { OutcomeNotice } from '../sending/outcome-notice.tsx'
import { DropZone } from './drop-zone.tsx'
import { SportsDialog } from './sports-dialog.tsx'
import type { Uploading } from './use-upload.ts'

interface UploadProps {
  uploading: Uploading
  /** The one that is open. */
  draft?: CheckedDraft
  children?: ReactNode
}

export function Upload({ uploading, draft, children }: UploadProps): ReactNode {
  const { outcome, warning } = uploading
  return (
    <Card title="Document">
      <div className="grid grid-cols-1 gap-4">
        <DropZone name={draft?.source ?? undefined} isBusy={uploading.isBusy} onFile={uploading.choose} />
        <OutcomeNotice outcome={outcome?.draftId === draft?.id ? outcome : null} />
        {children}
      </div>
      {warning && <SportsDialog warning={warning} onCancel={uploading.cancel} onOverride={uploading.override} />}
    </Card>
  )
}
