import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import { type Table, tilesOf } from '../../../../client/shared/briefing.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Spans } from './spans.tsx'
import { sans } from './styles.ts'

/** A row of figures, each above its label. More than three stand one above another on a phone. */
export function Tiles({ table }: { table: Table }): ReactElement {
  const tiles = tilesOf(table)
  const size = tiles.length > 4 ? 22 : 28
  return (
    <table
      role="presentation"
      width="100%"
      cellPadding={12}
      cellSpacing={4}
      className={tiles.length > 3 ? 'tiles' : undefined}
      style={{ margin: '4px 0 20px', tableLayout: 'fixed', font: `13px/19px ${sans}` }}
    >
      <tbody>
        <tr>
          {each(tiles, ({ figure, label }) => (
            <td align="center" valign="top" className="tint" style={{ background: light.raised, borderRadius: 6 }}>
              <div style={{ fontSize: size, lineHeight: `${size + 8}px`, fontWeight: 700 }}>
                <Spans spans={figure} />
              </div>
              <Spans spans={label} />
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  )
}
