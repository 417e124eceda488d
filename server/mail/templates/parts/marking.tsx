import type { ReactElement } from 'react'
import type { Tlp } from '../../../../client/shared/briefing.ts'
import { type Restriction, sharingRules } from '../../../../client/shared/tlp.ts'
import { Row } from './frame.tsx'
import { gutter, mono, smallPrint } from './styles.ts'

/** The standard fixes these colours, on black. */
const colours: Record<Tlp, string> = {
  CLEAR: '#ffffff',
  GREEN: '#33ff00',
  AMBER: '#ffc000',
  'AMBER+STRICT': '#ffc000',
  RED: '#ff2b2b',
}
const black = '#000000'

export function TlpLabel({ tlp }: { tlp: Tlp }): ReactElement {
  const colour = colours[tlp]
  const box = { padding: '4px 8px', border: `1px solid ${colour}`, borderRadius: 4, background: black }
  return <b style={{ ...box, fontFamily: mono, fontSize: 16, color: colour, whiteSpace: 'nowrap' }}>TLP:{tlp}</b>
}

/** Stands above all else in a restricted mail. */
export function MarkingBanner({ marking }: { marking: Restriction }): ReactElement {
  const colour = colours[marking]
  const box = { padding: `12px ${gutter}px`, border: `1px solid ${colour}`, borderRadius: 8, background: black }
  return (
    <Row style={{ ...box, ...smallPrint, color: '#ffffff' }}>
      <b style={{ fontFamily: mono, fontSize: 16, color: colour, whiteSpace: 'nowrap' }}>TLP:{marking}</b>
      <br />
      {sharingRules[marking]}
    </Row>
  )
}
