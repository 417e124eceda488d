import type { ReactNode } from 'react'
import { type ListName, listDetails, listNames } from '../../shared/lists.ts'

interface ListChoicesProps {
  legend: string
  chosen: ListName[]
  /** Titles only. */
  isCompact?: boolean
}

export function ListChoices({ legend, chosen, isCompact = false }: ListChoicesProps): ReactNode {
  const card =
    'rounded-md border p-3.5 transition-colors hover:border-muted/60 has-checked:border-accent/50 has-checked:bg-accent/5'
  return (
    <fieldset>
      <legend className={isCompact ? 'sr-only' : 'field-label'}>{legend}</legend>
      <div className={`grid gap-2 ${isCompact ? 'grid-cols-[auto_auto] border-b pb-4' : 'sm:grid-cols-2'}`}>
        {listNames.map((name) => (
          <label key={name} className={`flex cursor-pointer gap-3 text-sm ${isCompact ? '' : card}`}>
            <input type="checkbox" name={name} defaultChecked={chosen.includes(name)} className="checkbox mt-px" />
            <span>
              <span className="block font-medium text-text">{listDetails[name].title}</span>{' '}
              {!isCompact && <span className="mt-0.5 block text-xs text-muted">{listDetails[name].description}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function tickedLists(fields: FormData): ListName[] {
  return listNames.filter((name) => fields.has(name))
}
