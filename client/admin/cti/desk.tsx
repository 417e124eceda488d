import { ArrowDown } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import type { OpenedDraft } from '../../shared/admin/drafts.ts'
import { Button } from '../kit/button.tsx'
import { Page } from '../kit/layout.tsx'
import { useSaveKey } from '../kit/save-key.ts'
import { Columns } from '../sending/columns.tsx'
import { RecentCampaigns } from '../sending/recent-campaigns.tsx'
import { BriefingComposer } from './briefing-composer.tsx'
import { Correction } from './correction.tsx'
import { DraftNotices } from './draft-notices.tsx'
import { ContentEditor } from './editor/content-editor.tsx'
import { Indicators } from './indicators.tsx'
import { LivePreview } from './live-preview.tsx'
import { Summary } from './summary.tsx'
import { Upload } from './upload.tsx'
import { useDraft } from './use-draft.ts'
import type { Uploading } from './use-upload.ts'

/** One draft: its text beside its mail, and below them what sends it. */
export function Desk({ draft, uploading }: { draft: OpenedDraft; uploading: Uploading }): ReactNode {
  const editing = useDraft(draft)
  const { fields } = editing
  const { corrects } = fields
  const sending = useRef<HTMLDivElement>(null)
  useSaveKey(editing.save)

  function goToSending(): void {
    sending.current?.scrollIntoView()
    sending.current?.focus({ preventScroll: true })
  }
  const actions = (
    <Button icon={ArrowDown} onClick={goToSending}>
      Go to Sending
    </Button>
  )

  const title =
    corrects !== null ? 'Issue a Correction' : draft.source === null ? 'Write an Alert' : 'CTI Briefing Manager'
  return (
    <Page
      title={title}
      description={`It is saved as you type, and ${(editing.draft.tlp ?? 'CLEAR') === 'CLEAR' ? 'every colleague' : 'only its author, editors and admins'} can open it.`}
      actions={draft.source !== null && actions}
    >
      <DraftNotices editing={editing} />
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          {draft.source !== null && (
            <Upload uploading={uploading} draft={draft}>
              <Summary draft={draft} date={fields.date} />
            </Upload>
          )}
          <ContentEditor editing={editing} />
        </div>
        <LivePreview editing={editing} />
      </div>
      <div ref={sending} tabIndex={-1} className="grid grid-cols-1 gap-5 outline-none">
        <Indicators editing={editing} />
        <Columns
          left={
            corrects === null ? (
              <BriefingComposer editing={editing} choices={fields} onChange={editing.change} />
            ) : (
              <Correction editing={editing} campaignId={corrects} />
            )
          }
          right={<RecentCampaigns />}
        />
      </div>
    </Page>
  )
}
