import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import type { CorrectionNote } from '../../../../client/shared/briefing.ts'
import { longDate } from '../../../../client/shared/dates.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Layout } from './frame.tsx'
import { Lines } from './spans.tsx'
import { eyebrow, sans } from './styles.ts'

const box = {
  padding: '14px 18px',
  background: light.raised,
  borderLeft: `4px solid ${light.warning}`,
  fontFamily: sans,
}

export function Corrections({ corrections }: { corrections: CorrectionNote[] }): ReactElement {
  return each(corrections, ({ date, note }) => (
    <Layout style={{ margin: '0 0 20px', color: light.text }}>
      <tr>
        <td className="tint" style={box}>
          <p className="amber" style={{ margin: '0 0 4px', ...eyebrow, color: light.warning }}>
            {`Correction, ${longDate(date)}`}
          </p>
          <p dir={directionOf(note)} style={{ margin: 0, fontSize: 16, lineHeight: '26px' }}>
            <Lines text={note} />
          </p>
        </td>
      </tr>
    </Layout>
  ))
}
