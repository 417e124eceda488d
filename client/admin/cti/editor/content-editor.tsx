import type { ReactNode } from 'react'
import { blankSection, longestTitle } from '../../../shared/admin/draft-rules.ts'
import { type BriefingKind, briefingKinds, type Section } from '../../../shared/briefing.ts'
import { withoutOrphanedNotes } from '../../../shared/footnotes.ts'
import { Select, TextField } from '../../kit/fields.tsx'
import { Card } from '../../kit/layout.tsx'
import type { Editing } from '../use-draft.ts'
import { Warnings } from '../warnings.tsx'
import { blankParagraph } from './blanks.ts'
import { BlocksEditor } from './blocks-editor.tsx'
import type { OnChange } from './parts.tsx'
import { SectionsEditor } from './sections-editor.tsx'
import { Toolbar } from './toolbar.tsx'
import { useHistory } from './use-history.ts'

const kindLabels: Record<BriefingKind, string> = { daily: 'Daily briefing', alert: 'Alert', weekly: 'Weekly review' }

/** Everything that will be mailed, to be edited where it stands. */
export function ContentEditor({ editing }: { editing: Editing }): ReactNode {
  const { draft, fields, change } = editing
  const { kind, title, date, sections, corrects } = fields
  const history = useHistory(sections, (sections) => change({ sections }))
  // Not while typing: a mark that is cut may be about to be pasted.
  const changeSections: OnChange<Section[]> = (changed, cause) =>
    history.change(cause === 'dropping' ? withoutOrphanedNotes(changed, sections) : changed, cause)
  const isWritten = draft.source === null

  return (
    <Card
      flush
      title={isWritten ? 'Alert' : 'Content Preview'}
      description={!isWritten && 'Everything that will be mailed. Click any text to edit it.'}
    >
      <div className="grid grid-cols-1 gap-4 border-b p-4">
        <Warnings draft={draft} />
        <TextField
          label="Title"
          dir="auto"
          autoFocus={isWritten && !title}
          maxLength={longestTitle}
          placeholder={isWritten ? 'What has happened' : 'Threat Briefing'}
          value={title ?? ''}
          onChange={({ target }) => change({ title: target.value || null })}
        />
        {!isWritten && (
          <div className="grid grid-cols-2 items-start gap-4">
            <TextField
              type="date"
              label="Briefing date"
              max="9999-12-31"
              hint={date === null ? 'Without a date, it counts as today’s briefing.' : undefined}
              value={date ?? ''}
              onChange={({ target }) => change({ date: target.value || null })}
            />
            <Select
              label="Kind"
              value={kind}
              disabled={draft.campaign !== null || corrects !== null}
              onChange={({ target }) => change({ kind: briefingKinds.find((name) => name === target.value) ?? kind })}
            >
              {briefingKinds.map((name) => (
                <option key={name} value={name}>
                  {kindLabels[name]}
                </option>
              ))}
            </Select>
          </div>
        )}
      </div>
      <Toolbar history={history} state={editing.state} />
      <div data-editor className="p-2 pb-4 *:**:scroll-mt-14">
        {isWritten ? (
          <AlertText sections={sections} onChange={changeSections} />
        ) : (
          <SectionsEditor sections={sections} onChange={changeSections} />
        )}
      </div>
    </Card>
  )
}

/** An alert that is written here is one run of text, with no sections to manage. */
function AlertText({ sections, onChange }: { sections: Section[]; onChange: OnChange<Section[]> }): ReactNode {
  return (
    <BlocksEditor
      blocks={sections.flatMap(({ groups }) => groups.flatMap(({ blocks }) => blocks))}
      onChange={(blocks, cause) => {
        const group = { title: null, date: null, blocks: blocks.length > 0 ? blocks : [blankParagraph] }
        onChange([{ ...blankSection, groups: [group] }], cause)
      }}
    />
  )
}
