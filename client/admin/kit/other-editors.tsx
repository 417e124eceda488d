import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { Notice } from './notice.tsx'
import { Time } from './time.tsx'

interface OtherEditorsProps {
  what: 'post' | 'draft'
  editors: string[]
  /** Of the last save. */
  updated_by: string | null
  updated_at: string | null
  /** That save came after the version that was typed on. */
  isOvertaken: boolean
  onChoose(typed: 'keep' | 'discard'): void
}

/** Says who else has it open, and asks whose version stands once one of them has saved. */
export function OtherEditors({
  what,
  editors,
  updated_by,
  updated_at,
  isOvertaken,
  onChoose,
}: OtherEditorsProps): ReactNode {
  if (isOvertaken) {
    return (
      <Notice tone="warning" title={`${updated_by} has saved a newer version of this ${what}`}>
        That was on {updated_at && <Time at={updated_at} />}. If you keep yours, your next save replaces theirs.
        <div className="mt-2 flex flex-wrap gap-2">
          <Button onClick={() => onChoose('discard')}>Discard Mine, Load Theirs</Button>
          <Button onClick={() => onChoose('keep')}>Keep Mine</Button>
        </div>
      </Notice>
    )
  }
  if (editors.length === 0) return null
  return (
    <Notice tone="warning">
      {new Intl.ListFormat('en').format(editors)} {editors.length === 1 ? 'is' : 'are'} also editing this {what}.
    </Notice>
  )
}
