import type { ReactNode } from 'react'
import { ctiDataOf } from '../../shared/admin/draft-rules.ts'
import type { DraftFields } from '../../shared/admin/drafts.ts'
import { isRestricted } from '../../shared/tlp.ts'
import { Checkbox } from '../kit/fields.tsx'
import { Composer } from '../sending/composer.tsx'
import { briefingMail } from './briefing-mail.ts'
import { PatchFirstSwitch } from './patch-first-switch.tsx'
import type { Editing } from './use-draft.ts'

export type SendingChoices = Pick<DraftFields, 'subject' | 'lists' | 'send_at' | 'publish'>

interface BriefingComposerProps {
  /** The draft to send. There is none before a file is chosen. */
  editing?: Editing
  choices: SendingChoices
  onChange(changes: Partial<SendingChoices>): void
}

export function BriefingComposer({ editing, choices, onChange }: BriefingComposerProps): ReactNode {
  const { subject, lists, send_at } = choices
  const mayPublish = !isRestricted(editing?.draft.tlp)
  const publish = mayPublish && choices.publish
  const usualSubject = editing ? (editing.draft.preview?.subject ?? '') : ''
  const isDaily = (editing?.fields.kind ?? 'daily') === 'daily'
  const payload = editing && { cti_data: ctiDataOf(editing.draft, editing.fields), publish }
  return (
    <Composer
      kind={{ ...briefingMail, cadence: isDaily ? 'daily' : undefined }}
      content={payload ? { id: editing.draft.upload_id, payload } : null}
      subject={subject ?? usualSubject}
      usualSubject={usualSubject}
      onSubject={(subject) => onChange({ subject })}
      delivery={{ lists, sendAt: send_at, onChange: ({ lists, sendAt }) => onChange({ lists, send_at: sendAt }) }}
      previewOptions={editing && <PatchFirstSwitch editing={editing} className="mt-3" />}
      options={
        mayPublish && (
          <Checkbox checked={publish} onChange={({ target }) => onChange({ publish: target.checked })}>
            Publish in the archive
          </Checkbox>
        )
      }
    />
  )
}
