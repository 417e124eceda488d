import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { plainText, type Span, type Table } from '../../../../client/shared/briefing.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { cellPadding, leastWidth, measureColumns, percentages } from './column-widths.ts'
import { directionOf } from './direction.ts'
import { each } from './each.ts'
import { Spans } from './spans.tsx'
import { contentWidth, hairline, hidden, phoneGutter, sans } from './styles.ts'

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

/** A grid where its columns fit. Where they do not, each row becomes a record of labelled lines. */
export function DataTable({ table }: { table: Table }): ReactElement {
  const { header, rows } = table
  const allRows = header ? [header, ...rows] : rows
  const columns = measureColumns(allRows)
  const fitsPhone = leastWidth(columns) <= phoneWidth
  const fitsSheet = leastWidth(columns) <= contentWidth
  const direction = directionOf(plainText(allRows[0]?.flat() ?? []))
  return (
    <table
      width="100%"
      cellPadding={fitsSheet ? cellPadding : 12}
      cellSpacing={0}
      dir={direction}
      className={fitsPhone ? 'rule' : 'rule stack'}
      style={tableStyle}
    >
      {fitsSheet ? (
        <Grid table={table} widths={percentages(columns, fitsPhone ? phoneWidth : contentWidth)} />
      ) : (
        <Records table={table} />
      )}
    </table>
  )
}

function Grid({ table: { header, rows }, widths }: { table: Table; widths: string[] }): ReactElement {
  const headStyle: CSSProperties = { fontSize: 13, color: light.muted, textAlign: 'start' }
  return (
    <>
      {header && (
        <thead data-text={rows.length > 0 ? 'skip' : undefined}>
          <tr>
            {each(widths, (width, column) => (
              <th scope="col" className="muted" style={{ width, ...headStyle }}>
                <Spans spans={header[column] ?? []} />
              </th>
            ))}
          </tr>
        </thead>
      )}
      <Stripes rows={rows}>
        {(row, index) =>
          each(widths, (width, column) => (
            <td width={!header && index === 0 ? width : undefined}>
              <Cell spans={row[column] ?? []} label={header?.[column]} labelStyle={hidden} />
            </td>
          ))
        }
      </Stripes>
    </>
  )
}

function Records({ table: { header, rows } }: { table: Table }): ReactElement {
  return (
    <Stripes rows={rows}>
      {(row) => (
        <td>
          {each(row, (cell, column) => (
            <div>
              <Cell spans={cell} label={header?.[column]} labelStyle={{ color: light.muted }} />
            </div>
          ))}
        </td>
      )}
    </Stripes>
  )
}

interface StripesProps {
  rows: Span[][][]
  children: (row: Span[][], index: number) => ReactNode
}

/** Stripes cost one style for every other row, where rules would cost one for every cell. */
function Stripes({ rows, children }: StripesProps): ReactElement {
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

/** The label is what a phone and the text part show in place of the header row. */
function Cell({
  spans,
  label,
  labelStyle,
}: {
  spans: Span[]
  label?: Span[]
  labelStyle: CSSProperties
}): ReactElement {
  return (
    <>
      {label && plainText(label).trim() && (
        <span className="label" style={labelStyle}>
          <Spans spans={label} />:{' '}
        </span>
      )}
      <Spans spans={spans} />
    </>
  )
}
