import type { ReactNode } from 'react'
import { plural } from '../../shared/plural.ts'
import { Checkbox } from '../kit/fields.tsx'
import type { Editing } from './use-draft.ts'

/** It is only there for a briefing that names a flaw in CISA's catalogue. */
export function PatchFirstSwitch({ editing, className }: { editing: Editing; className?: string }): ReactNode {
  const { draft, fields, change } = editing
  if (!draft.patch_first) return null
  return (
    <Checkbox
      className={className}
      checked={fields.patch_first ?? !draft.patch_first.is_off}
      onChange={({ target }) => change({ patch_first: target.checked })}
    >
      Show the Patch first box{' '}
      <span className="text-muted">({plural(draft.patch_first.flaws.length, 'exploited flaw')})</span>
    </Checkbox>
  )
}
