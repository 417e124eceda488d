import type { ReactNode } from 'react'
import type { List, ListItem } from '../../../shared/briefing.ts'
import { blankList } from './blanks.ts'
import { NumberField, renumberBy } from './numbers.tsx'
import type { Action } from './part-menu.tsx'
import { adding, type OnChange, type Part, Parts } from './parts.tsx'
import { RichField } from './rich-field.tsx'

interface ListEditorProps {
  list: List
  /** Null once its last item is dropped. */
  onChange: OnChange<List | null>
  /** A list has no menu of its own, so its last item offers these. */
  closingActions?: Action[]
}

export function ListEditor({ list, onChange, closingActions = [] }: ListEditorProps): ReactNode {
  const { items, ordered, start = 1 } = list
  return (
    <Parts
      items={items}
      renumber={renumberBy('marker')}
      onChange={(items, cause) => onChange(items.length > 0 ? { ...list, items } : null, cause)}
    >
      {(part) => (
        <ItemEditor
          part={part}
          bullet={ordered ? `${start + part.index}.` : '•'}
          actions={part.index === items.length - 1 ? closingActions : []}
        />
      )}
    </Parts>
  )
}

function ItemEditor({ part, bullet, actions }: { part: Part<ListItem>; bullet: string; actions: Action[] }): ReactNode {
  const { item, change, add } = part
  const { spans, marker, sublist } = item
  const additions = [
    adding('item below', () => add({ spans: [], marker })),
    ...(sublist ? [] : [adding('sub-item', () => change({ ...item, sublist: blankList }, 'arranging'))]),
  ]
  return (
    <>
      <div className="flex items-baseline pr-9">
        {marker === undefined && <span className="min-w-5 flex-none pl-2 text-muted tabular-nums">{bullet}</span>}
        <NumberField value={marker} onChange={(marker) => change({ ...item, marker })} />
        <RichField
          label="Item"
          spans={spans}
          className="flex-1"
          onChange={(spans) => change({ ...item, spans })}
          onSplit={(before, after) => add({ spans: after, marker }, { ...item, spans: before })}
          onErase={sublist ? undefined : part.drop}
        />
      </div>
      {part.menu('item', spans, [...additions, ...actions])}
      {sublist && (
        <div className="pl-5">
          <ListEditor
            list={sublist}
            onChange={(sublist, cause) => change({ ...item, sublist: sublist ?? undefined }, cause)}
          />
        </div>
      )}
    </>
  )
}
