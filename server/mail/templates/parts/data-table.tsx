import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { each } from '../../../../client/components/each.ts'
import { plainText, type Span, type Table } from '../../../../client/shared/briefing.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { cellPadding, leastWidth, measureColumns, percentages } from './column-widths.ts'
import { Spans } from './spans.tsx'
import { contentWidth, hairline, hidden, phoneGutter, sans } from './styles.ts'

type Row = Span[][]
type Content = Pick<Table, 'header' | 'rows'>

const phoneWidth = 375 - 2 * phoneGutter

const tableStyle: CSSProperties = {
  margin: '4px 0 20px',
  tableLayout: 'fixed',
  borderTop: hairline,
  borderBottom: hairline,
  fontFamily: sans,
  fontSize: 14,
  lineHeight: '21px',
}

/**
 * A grid wherever its columns fit, and otherwise a record of labelled lines for each row. So a narrow table is always
 * a grid, a wider one is stacked on a phone and in the text part, and the widest is always records.
 */
export function DataTable({ table }: { table: Table }): ReactElement | null {
  const allRows = table.header ? [table.header, ...table.rows] : table.rows
  const columns = measureColumns(allRows)
  if (columns.length === 0) return null
  const needed = leastWidth(columns)
  const shape = needed <= phoneWidth ? 'narrow' : needed <= contentWidth ? 'stack' : 'records'
  const filled = allRows.map((row) => columns.map((_, column) => row[column] ?? []))
  // A header alone has nothing to label, and is shown as a row.
  const header = table.header && table.rows.length > 0 ? (filled[0] ?? null) : null
  const content = { header, rows: header ? filled.slice(1) : filled }
  return (
    <table
      width="100%"
      cellPadding={shape === 'records' ? 12 : cellPadding}
      cellSpacing={0}
      dir={directionOf(allRows[0]?.map(plainText).join(' ') ?? '')}
      className={`rule ${shape}`}
      style={tableStyle}
    >
      {shape === 'narrow' && <Grid {...content} labels={null} widths={percentages(columns, phoneWidth)} />}
      {shape === 'stack' && <Grid {...content} labels={header} widths={percentages(columns, contentWidth)} />}
      {shape === 'records' && <Records {...content} />}
    </table>
  )
}

function Grid({ header, rows, labels, widths }: Content & { labels: Row | null; widths: string[] }): ReactElement {
  const headStyle: CSSProperties = { fontSize: 13, color: light.muted, textAlign: 'start' }
  return (
    <>
      {header && (
        <thead>
          <tr>
            {each(header, (cell, column) => (
              <th scope="col" className="muted" style={{ width: widths[column], ...headStyle }}>
                <Value spans={cell} />
              </th>
            ))}
          </tr>
        </thead>
      )}
      <Stripes rows={rows}>
        {(row, index) =>
          each(row, (cell, column) => (
            <td width={!header && index === 0 ? widths[column] : undefined}>
              <Label spans={labels?.[column]} style={hidden} />
              <Value spans={cell} />
            </td>
          ))
        }
      </Stripes>
    </>
  )
}

function Records({ header, rows }: Content): ReactElement {
  return (
    <Stripes rows={rows}>
      {(row) => (
        <td>
          {each(row, (cell, column) => (
            <div>
              <Label spans={header?.[column]} style={{ color: light.muted }} />
              <Value spans={cell} />
            </div>
          ))}
        </td>
      )}
    </Stripes>
  )
}

/** Stripes cost one style for every other row, where rules would cost one for every cell. */
function Stripes({ rows, children }: { rows: Row[]; children: (row: Row, index: number) => ReactNode }): ReactElement {
  return (
    <tbody style={{ verticalAlign: 'top' }}>
      {each(rows, (row, index) => (
        <tr {...(index % 2 === 0 && { className: 'tint', style: { background: light.raised } })}>
          {children(row, index)}
        </tr>
      ))}
    </tbody>
  )
}

function Label({ spans, style }: { spans?: Span[]; style: CSSProperties }): ReactElement | null {
  if (!spans) return null
  return (
    <span className="label" style={style}>
      <Spans spans={spans} />
      {/[^:\s]\s*$/.test(plainText(spans)) ? ': ' : ' '}
    </span>
  )
}

function Value({ spans }: { spans: Span[] }): ReactElement {
  const value = <Spans spans={spans} />
  return directionOf(plainText(spans)) ? <span dir="rtl">{value}</span> : value
}
