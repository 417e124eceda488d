import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import {
  creditEnding,
  leadOf,
  type PatchFirst,
  patchFirstWords,
  rowsOf,
} from '../../../../client/shared/patch-first.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Layout } from './frame.tsx'
import { eyebrow, hairline, mono, sans, smallPrint } from './styles.ts'

const frame = {
  padding: '16px 18px',
  background: light.raised,
  borderLeft: `4px solid ${light.danger}`,
  fontFamily: sans,
}
const row = { margin: 0, padding: '8px 0', borderTop: hairline, fontSize: 15, lineHeight: '22px' }
const unbroken = { fontSize: 13, whiteSpace: 'nowrap' } as const

export function PatchFirstBox({ box }: { box: PatchFirst }): ReactElement {
  const { title, ransomware, source, sourceUrl } = patchFirstWords
  const { rows, others } = rowsOf(box)
  return (
    <Layout style={{ margin: '0 0 28px', color: light.text }}>
      <tr>
        <td className="tint" style={frame}>
          <h2 className="red" style={{ margin: '0 0 2px', ...eyebrow, fontSize: 13, color: light.danger }}>
            {title}
          </h2>
          <p style={{ margin: '0 0 10px', fontSize: 15, lineHeight: '22px' }}>{leadOf(box)}</p>
          {each(rows, (flaw) => (
            <p className="rule" style={row}>
              <b>{flaw.product}</b>
              <br />
              <span style={{ ...unbroken, fontFamily: mono }}>{flaw.cve}</span>
              {flaw.ransomware && ' · '}
              {flaw.ransomware && (
                <b className="red" style={{ ...unbroken, color: light.danger }}>
                  {ransomware}
                </b>
              )}
            </p>
          ))}
          {others.length > 0 && (
            <p className="rule" style={{ ...row, fontSize: 13 }}>
              {patchFirstWords.others}
              {each(others, ({ cve, words }) => (
                <>
                  <b style={unbroken}>{cve}</b>
                  {words}
                </>
              ))}
            </p>
          )}
          <p className="muted rule" style={{ ...row, paddingBottom: 0, ...smallPrint }}>
            {'From '}
            <a href={sourceUrl} style={{ color: light.muted }}>
              {source}
            </a>
            {creditEnding(box)}
          </p>
        </td>
      </tr>
    </Layout>
  )
}
