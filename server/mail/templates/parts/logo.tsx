import type { CSSProperties, ReactElement } from 'react'
import { company } from '../../../../client/content/company.ts'
import { palette } from '../../../../client/shared/theme.ts'
import { sans } from './styles.ts'

const ring: CSSProperties = {
  border: `3px solid ${palette.text}`,
  borderRightColor: 'transparent',
  borderRadius: '50%',
}
const key: CSSProperties = { margin: '4px 0 0 4px', width: 17, height: 3, borderRadius: 2, background: palette.accent }
// Outlook cannot round a corner, so it gets the name alone.
const mark = { display: 'inline-block', verticalAlign: 'middle', marginRight: 10, msoHide: 'all' }

/** The site's logo, drawn with borders: mail clients strip SVG, and block pictures until the reader asks. */
export function Logo(): ReactElement {
  return (
    <div style={{ whiteSpace: 'nowrap' }}>
      <div style={{ ...mark, ...ring, width: 17, height: 17, padding: 3 }}>
        <div style={{ ...ring, width: 11, height: 11 }}>
          <div style={key} />
        </div>
      </div>
      <b style={{ font: `600 22px/30px ${sans}`, letterSpacing: -0.4, color: palette.text, verticalAlign: 'middle' }}>
        {company.name}
      </b>
    </div>
  )
}
