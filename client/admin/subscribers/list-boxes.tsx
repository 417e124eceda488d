import type { ReactNode } from 'react'
import { toggleList } from '../../shared/admin/list-rules.ts'
import { listDetails, listNames } from '../../shared/lists.ts'
import { Checkbox } from '../kit/fields.tsx'
import { PrivateListPicker } from '../kit/private-list-picker.tsx'

interface ListBoxesProps {
  legend: string
  lists: string[]
  onChange(lists: string[]): void
}

export function ListBoxes({ legend, lists, onChange }: ListBoxesProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2.5 font-semibold">{legend}</legend>
      <div className="grid gap-x-4 gap-y-2.5 sm:grid-cols-3">
        {listNames.map((list) => (
          <Checkbox key={list} checked={lists.includes(list)} onChange={() => onChange(toggleList(lists, list))}>
            {listDetails[list].title}
          </Checkbox>
        ))}
      </div>
      <PrivateListPicker lists={lists} onChange={onChange} />
    </fieldset>
  )
}
