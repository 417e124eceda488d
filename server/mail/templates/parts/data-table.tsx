import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { each } from '../../../../client/components/each.ts'
import { plainText, type Span, type Table } from '../../../../client/shared/briefing.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { cellPadding, leastWidth, measureColumns, percentages } from './column-widths.ts'
import { Spans } from './spans.tsx'
import { contentWidth, hairline, hidden, phoneGutter, sans } from './styles.ts'

type Row = Span[][]
type Content = Pick<Table, 'header' | 'rows'> & { direction: 'rtl' | undefined }

const phoneWidth = 375 - 2 * phoneGutter

/** A little more than the mail is wide: breaking a long word does less harm than losing the columns. */
const widestGrid = contentWidth * 1.3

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
  const [header = null, ...rows] = [table.header, ...table.rows].map(
    (row) => row && columns.map((_, column) => row[column] ?? []),
  )
  const direction = directionOf(allRows[0]?.map(plainText).join(' ') ?? '')
  const content = { header, rows: rows.filter((row) => row !== null), direction }
  // A header alone has nothing to label, so it stays a row however tight.
  const shape = needed <= phoneWidth || rows.length === 0 ? 'narrow' : needed <= widestGrid ? 'stack' : 'records'
  return (
    <table
      width="100%"
      cellPadding={shape === 'records' ? 12 : needed > contentWidth ? 4 : cellPadding}
      cellSpacing={0}
      dir={direction}
      className={`rule ${shape}${rows.length === 0 && needed > phoneWidth ? ' names' : ''}`}
      style={
        shape !== 'records' && needed > contentWidth ? { ...tableStyle, fontSize: 12, lineHeight: '18px' } : tableStyle
      }
    >
      {shape === 'narrow' && <Grid {...content} labels={null} widths={percentages(columns, phoneWidth)} />}
      {shape === 'stack' && <Grid {...content} labels={header} widths={percentages(columns, contentWidth)} />}
      {shape === 'records' && <Records {...content} />}
    </table>
  )
}

function Grid({
  header,
  rows,
  direction,
  labels,
  widths,
}: Content & { labels: Row | null; widths: string[] }): ReactElement {
  // Outlook does not know `start`, and would centre them.
  const headStyle: CSSProperties = { fontSize: '0.93em', color: light.muted, textAlign: direction ? 'right' : 'left' }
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
