import type { ReactNode } from 'react'
import { submissionLimits } from '../../shared/admin/submission-rules.ts'
import type { Submission } from '../../shared/admin/submissions.ts'
import { Button } from '../kit/button.tsx'
import { TextArea } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'
import { lengthProblem, type NotesDraft, useNotesDraft } from './drafts.ts'
import { TypedText } from './typed-text.tsx'

export function NotesField({ submission }: { submission: Submission }): ReactNode {
  const saved = submission.admin_notes ?? ''
  const [draft, setDraft] = useNotesDraft(submission.id)
  const unsaved = draft?.text === saved ? null : draft
  const change = (text: string, basedOn: string): void => setDraft(text === saved ? null : { text, basedOn })

  const hint = unsaved && (
    <>
      Not saved until you press Update.{' '}
      <button type="button" className="link" onClick={() => setDraft(null)}>
        Discard
      </button>
    </>
  )
  return (
    <div className="grid grid-cols-1 gap-3">
      <TextArea
        label="Admin Notes"
        rows={3}
        placeholder="Only admins see these."
        hint={hint}
        error={lengthProblem(unsaved?.text ?? '', submissionLimits.notesLength)}
        value={unsaved?.text ?? saved}
        onChange={({ target }) => change(target.value, unsaved?.basedOn ?? saved)}
      />
      {unsaved && unsaved.basedOn !== saved && (
        <div ref={bringIntoView}>
          <Notice tone="warning" title="Someone has saved other notes since you began">
            <TypedText text={saved || '(none)'} className="my-2 border-l-2 pl-3 text-muted" />
            <div className="flex flex-wrap gap-2">
              <Button onClick={() => change(merge(saved, unsaved), saved)}>Keep Both</Button>
              <Button onClick={() => change(unsaved.text, saved)}>Keep Only Mine</Button>
            </div>
          </Notice>
        </div>
      )}
    </div>
  )
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

/** The saved notes, then what the draft added. A draft that also changed the old text follows whole. */
function merge(saved: string, { text, basedOn }: NotesDraft): string {
  // The saved notes may be the admin's own, from a save whose answer was lost.
  if (saved.startsWith(basedOn) && text.startsWith(saved)) return text
  const added = text.startsWith(basedOn) ? text.slice(basedOn.length) : text
  return `${saved}\n${added.trim()}`.trim()
}
