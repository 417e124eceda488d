import type { ReactNode } from 'react'
import { toggleList } from '../../shared/admin/list-rules.ts'
import { formatCount } from '../../shared/format-count.ts'
import { listDetails, listNames } from '../../shared/lists.ts'
import { Checkbox } from '../kit/fields.tsx'
import { useLists } from '../kit/lists.ts'
import { PrivateListPicker } from '../kit/private-list-picker.tsx'

export function TargetLists({ lists, onChange }: { lists: string[]; onChange(lists: string[]): void }): ReactNode {
  const { data: known } = useLists()

  return (
    <fieldset className="@container min-w-0">
      <legend className="field-label">
        Target lists <span className="font-normal text-muted">({lists.length} selected)</span>
      </legend>
      <div className="grid grid-cols-1 gap-2 @md:grid-cols-2">
        {listNames.map((list) => (
          <Checkbox
            key={list}
            checked={lists.includes(list)}
            onChange={() => onChange(toggleList(lists, list))}
            className="rounded-md border px-3 py-2 hover:bg-raised has-checked:border-accent/50 has-checked:bg-accent/5"
          >
            <span className="flex justify-between gap-2">
              {listDetails[list].title}{' '}
              {known && (
                <span className="text-muted tabular-nums">
                  {formatCount(known.find(({ name }) => name === list)?.subscribers ?? 0)}
                  <span className="sr-only"> subscribed</span>
                </span>
              )}
            </span>
          </Checkbox>
        ))}
      </div>
      <PrivateListPicker lists={lists} onChange={onChange} />
    </fieldset>
  )
}
