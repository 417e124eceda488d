import type { ReactNode } from 'react'
import { type ListName, listDetails, listNames } from '../../shared/lists.ts'
import { Checkbox } from '../kit/fields.tsx'

interface ListBoxesProps {
  legend: string
  lists: ListName[]
  onChange(lists: ListName[]): void
}

export function ListBoxes({ legend, lists, onChange }: ListBoxesProps): ReactNode {
  const toggle = (list: ListName): void =>
    onChange(listNames.filter((name) => lists.includes(name) !== (name === list)))
  return (
    <fieldset>
      <legend className="mb-2.5 font-semibold">{legend}</legend>
      <div className="grid gap-x-4 gap-y-2.5 sm:grid-cols-3">
        {listNames.map((list) => (
          <Checkbox key={list} checked={lists.includes(list)} onChange={() => toggle(list)}>
            {listDetails[list].title}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  )
}
