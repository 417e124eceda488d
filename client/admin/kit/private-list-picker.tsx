import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { inListOrder, privateAmong, toggleList, withoutLists } from '../../shared/admin/list-rules.ts'
import { formatCount } from '../../shared/format-count.ts'
import { Button } from './button.tsx'
import { Checkbox, TextField } from './fields.tsx'
import { privateListsIn, useLists, useListTitles } from './lists.ts'

interface PickerProps {
  /** All that are chosen. The public ones among them are left as they are. */
  lists: string[]
  /** For a send to many clients. A person is never put on every client's list by one press. */
  offersTickAll?: boolean
  onChange(lists: string[]): void
}

/** More than these do not fit without scrolling, and get a search. */
export const listsInView = 5

/** Shows nothing where a firm has no private list. */
export function PrivateListPicker({ lists, offersTickAll, onChange }: PickerProps): ReactNode {
  const { data } = useLists()
  const titleOf = useListTitles()
  const [search, setSearch] = useState('')
  const all = privateListsIn(data).map(({ name }) => name)
  const found = privateListsIn(data, search)
  const chosen = privateAmong(lists)
  if (!data || all.length + chosen.length === 0) return null

  const isLong = all.length > listsInView
  // What is chosen stays in sight while searching. A draft may also hold a list that has since been removed.
  const chips = isLong ? chosen : withoutLists(chosen, all)
  return (
    <fieldset className="mt-4 grid min-w-0 grid-cols-1 gap-2">
      <legend className="field-label">Private lists</legend>
      {isLong && (
        <div className="flex gap-2">
          <TextField
            hideLabel
            label="Search private lists"
            type="search"
            placeholder={`Search ${all.length} lists...`}
            className="min-w-0 flex-1"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          {offersTickAll && (
            <Button
              disabled={found.every(({ name }) => lists.includes(name))}
              onClick={() => onChange(inListOrder([...lists, ...found.map(({ name }) => name)]))}
            >
              Tick {found.length}
            </Button>
          )}
          <Button disabled={chosen.length === 0} onClick={() => onChange(withoutLists(lists, chosen))}>
            Clear
          </Button>
        </div>
      )}
      <div className="relative max-h-52 divide-y overflow-y-auto rounded-md border">
        {found.map(({ name, title, ceiling, subscribers }) => (
          <Checkbox
            key={name}
            checked={lists.includes(name)}
            onChange={() => onChange(toggleList(lists, name))}
            className="px-3 py-2 hover:bg-raised has-checked:bg-accent/5"
          >
            <span className="flex items-baseline gap-3">
              <span className="min-w-0 flex-1 wrap-anywhere">
                {title} <span className="text-xs text-muted">{name}</span>
              </span>{' '}
              <span className="font-mono text-xs text-muted">TLP:{ceiling}</span>{' '}
              <span className="min-w-6 text-right text-muted tabular-nums">
                {formatCount(subscribers)}
                <span className="sr-only"> subscribed</span>
              </span>
            </span>
          </Checkbox>
        ))}
        {found.length === 0 && <p className="px-3 py-2 text-muted">No private list is found.</p>}
      </div>
      {chips.length > 0 && (
        <ul aria-label="Chosen private lists" className="flex max-h-24 flex-wrap gap-1.5 overflow-y-auto">
          {chips.map((name) => (
            <li key={name} className="min-w-0">
              <button
                type="button"
                aria-label={`Untick ${titleOf([name])}`}
                className="chip max-w-full gap-1 border-accent/30 bg-accent/10 px-2 py-1 text-accent"
                onClick={() => onChange(toggleList(lists, name))}
              >
                <span className="truncate">{all.includes(name) ? titleOf([name]) : `${name} (removed)`}</span>
                <X size={12} className="shrink-0" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </fieldset>
  )
}
