import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { each } from '../../../components/each.ts'
import { type Block, plainText, type Span, type Table } from '../../../shared/briefing.ts'
import type { Action } from './part-menu.tsx'
import { adding, type Part, Parts } from './parts.tsx'
import { RichField } from './rich-field.tsx'

type Cells = Span[][]

export function TableEditor({
  table,
  part,
  actions,
}: {
  table: Table
  part: Part<Block>
  actions: Action[]
}): ReactNode {
  const { header, rows, isTiles } = table
  const columns = (header ?? rows[0] ?? []).map((_, at) => plainText(header?.[at] ?? []).trim() || `Column ${at + 1}`)
  const blankRow: Cells = columns.map(() => [])
  const changeRows = (change: (cells: Cells) => Cells): Table => ({
    ...table,
    header: header && change(header),
    rows: rows.map(change),
  })

  const ownActions = [
    ...(isTiles ? [] : [adding('row', () => part.change({ ...table, rows: [...rows, blankRow] }, 'arranging'))]),
    adding('column', () =>
      part.change(
        changeRows((cells) => [...cells, []]),
        'arranging',
      ),
    ),
    ...(columns.length > 1 ? columns : []).map((name, at) => ({
      label: `Drop column ${at + 1}: ${name}`,
      icon: X,
      run: () =>
        part.change(
          changeRows((cells) => cells.toSpliced(at, 1)),
          'dropping',
        ),
    })),
  ]
  return (
    <>
      <p className="px-2 py-2.5 text-xs text-muted sm:py-2">{isTiles ? 'Figures' : 'Table'}</p>
      {part.menu('table', (header ?? rows[0])?.[0] ?? null, [...ownActions, ...actions])}
      {header && (
        <Row
          cells={header}
          labels={columns.map((_, at) => `Heading ${at + 1}`)}
          isHeader
          onChange={(header) => part.change({ ...table, header })}
        />
      )}
      <Parts items={rows} className="pb-2" onChange={(rows, cause) => part.change({ ...table, rows }, cause)}>
        {({ item, change, add, menu }) => (
          <>
            <Row cells={item} labels={columns} onChange={change} />
            {!isTiles && menu('row', item[0] ?? null, [adding('row below', () => add(blankRow))])}
          </>
        )}
      </Parts>
    </>
  )
}

interface RowProps {
  cells: Cells
  labels: string[]
  isHeader?: boolean
  onChange(cells: Cells): void
}

/** Where the cells do not fit side by side, as on a phone, they wrap. */
function Row({ cells, labels, isHeader, onChange }: RowProps): ReactNode {
  return (
    <div
      className={`mr-9 ml-2 grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] border-b ${isHeader ? 'border-t bg-raised font-semibold' : ''}`}
    >
      {each(cells, (spans, at) => (
        <RichField
          label={labels[at] ?? `Column ${at + 1}`}
          spans={spans}
          onChange={(spans) => onChange(cells.with(at, spans))}
        />
      ))}
    </div>
  )
}
