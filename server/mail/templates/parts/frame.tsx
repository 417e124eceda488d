import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { company } from '../../../../client/content/company.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light, palette } from '../../../../client/shared/theme.ts'
import type { Config } from '../../../config.ts'
import { Logo } from './logo.tsx'
import { eyebrow, gutter, hairline, hidden, sans, sheetWidth, smallPrint } from './styles.ts'

interface FrameProps {
  config: Config
  /** What an inbox shows after the subject. */
  preheader: string
  /** Rows above the masthead. */
  top?: ReactNode
  /** Stands opposite the logo. */
  badge?: ReactNode
  heading?: ReactNode
  /** A word or two on a red band under the heading, for mail that cannot wait. */
  alarm?: string
  footer?: ReactNode
  children: ReactNode
}

const cardStyle: CSSProperties = {
  padding: `32px ${gutter}px 20px`,
  background: light.surface,
  color: light.text,
  fontSize: 16,
  lineHeight: '26px',
  border: hairline,
  borderTop: 0,
  borderRadius: '0 0 12px 12px',
}

const mastheadStyle: CSSProperties = {
  padding: `26px ${gutter}px`,
  background: palette.surface,
  borderBottom: `3px solid ${palette.accent}`,
  borderRadius: '12px 12px 0 0',
}

const alarmStyle: CSSProperties = {
  padding: `10px ${gutter}px`,
  ...eyebrow,
  fontSize: 14,
  background: light.danger,
  color: '#ffffff',
}

/** What every mail shares: the masthead, the card that holds the content, and the firm's address. */
export function Frame({ config, preheader, top, badge, heading, alarm, footer, children }: FrameProps): ReactElement {
  return (
    <>
      <Preheader text={preheader} />
      <Layout>
        <tr>
          <td className="page" align="center" style={{ padding: '24px 12px', background: light.ink }}>
            <Layout className="sheet" style={{ maxWidth: sheetWidth, tableLayout: 'fixed' }}>
              {top}
              <Row className="masthead" style={alarm ? { ...mastheadStyle, borderBottom: 0 } : mastheadStyle}>
                <Layout>
                  <tr>
                    <td data-text="skip">
                      <Logo />
                    </td>
                    <td align="right">{badge}</td>
                  </tr>
                </Layout>
                {heading}
              </Row>
              {alarm && <Row style={alarmStyle}>{alarm}</Row>}
              <Row className="card" style={cardStyle}>
                {children}
              </Row>
              <Row className="muted" style={{ padding: `24px ${gutter}px`, ...smallPrint }}>
                {footer}
                <Signature config={config} />
              </Row>
            </Layout>
          </td>
        </tr>
      </Layout>
    </>
  )
}

interface BoxProps {
  className?: string
  style?: CSSProperties
  children: ReactNode
}

/** A table that is there for its geometry alone. */
export function Layout({ className, style, children }: BoxProps): ReactElement {
  return (
    <table role="presentation" width="100%" cellPadding={0} cellSpacing={0} className={className} style={style}>
      <tbody>{children}</tbody>
    </table>
  )
}

export function Row({ className, style, children }: BoxProps): ReactElement {
  return (
    <tr>
      <td
        className={className ? `gutter ${className}` : 'gutter'}
        style={{ fontFamily: sans, wordBreak: 'break-word', overflowWrap: 'anywhere', ...style }}
      >
        {children}
      </td>
    </tr>
  )
}

export function Heading({ kicker, title, byline }: { kicker?: string; title: string; byline?: string }): ReactElement {
  return (
    <div dir={directionOf(title)} style={{ margin: '36px 0 6px' }}>
      {kicker && <p style={{ margin: '0 0 8px', ...eyebrow, color: palette.accent }}>{kicker}</p>}
      <h1 style={{ margin: 0, fontSize: 32, lineHeight: '39px', letterSpacing: -0.5, color: palette.text }}>{title}</h1>
      {byline && <p style={{ margin: '10px 0 0', fontSize: 15, lineHeight: '22px', color: palette.muted }}>{byline}</p>}
    </div>
  )
}

function Preheader({ text }: { text: string }): ReactElement {
  const opening = text.replace(/\s+/g, ' ').replace(/^(.{140}).+/u, '$1…')
  // The blanks keep an inbox from filling the rest of its line with the links that come next.
  const blanks = '\u200c\u00a0'.repeat(Math.max(0, 120 - opening.length))
  return (
    <div data-text="skip" style={hidden}>
      {opening + blanks}
    </div>
  )
}

function Signature({ config }: { config: Config }): ReactElement {
  return (
    <p style={{ margin: 0 }}>
      <b>{company.name}</b> · {company.tagline}
      {config.postalAddress && <br />}
      {config.postalAddress}
      <br />
      {config.salesEmail} · <span style={{ whiteSpace: 'nowrap' }}>{config.salesPhone}</span>
    </p>
  )
}
