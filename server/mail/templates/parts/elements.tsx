import type { ReactElement, ReactNode } from 'react'
import { each } from '../../../../client/components/each.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Layout } from './frame.tsx'
import { Lines } from './spans.tsx'
import { hairline, paragraph, sans, smallPrint } from './styles.ts'

export function Button({ href, label }: { href: string; label: string }): ReactElement {
  // Outlook pads cells but not links; everywhere else the padding must be the link's, so that all of it can be pressed.
  const cellStyle = { background: light.accent, borderRadius: 8, msoPaddingAlt: '12px 26px' }
  const linkStyle = { display: 'block', padding: '12px 26px', fontFamily: sans, fontWeight: 700 }
  return (
    <table role="presentation" cellPadding={0} cellSpacing={0} style={{ margin: '24px 0' }}>
      <tbody>
        <tr>
          <td className="button" style={cellStyle}>
            <a href={href} data-text="action" style={{ ...linkStyle, color: light.surface, textDecoration: 'none' }}>
              {label}
            </a>
          </td>
        </tr>
      </tbody>
    </table>
  )
}

export function Panel({ children }: { children: ReactNode }): ReactElement {
  return (
    <Layout style={{ margin: '0 0 20px', tableLayout: 'fixed' }}>
      <tr>
        <td className="tint" style={{ padding: '18px 20px 2px', background: light.raised, borderRadius: 8 }}>
          {children}
        </td>
      </tr>
    </Layout>
  )
}

/** The small print that closes a card. */
export function Footnote({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="muted rule" style={{ margin: '28px 0 12px', paddingTop: 20, borderTop: hairline, ...smallPrint }}>
      {children}
    </p>
  )
}

/** Text as someone typed it, with its paragraphs, line breaks and indents. */
export function TypedText({ text }: { text: string }): ReactElement {
  return each(text.split(/\r?\n\r?\n/), (passage) => (
    <p dir={directionOf(passage)} data-text="typed" style={{ ...paragraph, whiteSpace: 'pre-wrap' }}>
      <Lines text={passage} />
    </p>
  ))
}
