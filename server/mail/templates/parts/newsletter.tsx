import type { ReactElement, ReactNode } from 'react'
import { company } from '../../../../client/content/company.ts'
import { mailPaths } from '../../../../client/shared/paths.ts'
import { lightPalette as light, palette } from '../../../../client/shared/theme.ts'
import type { Restriction } from '../../../../client/shared/tlp.ts'
import type { Config } from '../../../config.ts'
import { randomToken } from '../../../tokens.ts'
import type { Message } from '../../message.ts'
import type { Audience } from '../audience.ts'
import { Frame, Row } from './frame.tsx'
import { MarkingBanner, TlpLabel } from './marking.tsx'
import { renderMail } from './render.tsx'
import { gutter, smallPrint } from './styles.ts'

export interface NewsletterOptions {
  audience: Audience
  subject: string
}

interface Edition {
  preheader: string
  /** Shown at the top and the bottom of the mail. */
  marking?: Restriction
  badge?: ReactNode
  alarm?: string
  heading: ReactNode
  body: ReactNode
}

const testPrefix = '[TEST] '

/** Wraps what goes to a mailing list in what the law and the reader expect of it. */
export function newsletterMail(config: Config, { audience, subject }: NewsletterOptions, edition: Edition): Message {
  const { body, marking, preheader, ...masthead } = edition
  const slot = audience === 'subscribers' ? randomToken() : null
  const viewToken = slot && !marking ? randomToken() : null
  const link = (label: string, path: (token: string) => string, token: string | null = slot): ReactElement => (
    <a
      href={config.baseUrl + (token ? path(token) : mailPaths.manageByAddress)}
      data-text="action"
      style={{ color: light.muted }}
    >
      {label}
    </a>
  )
  const separator = <span data-text="skip">{'\u00a0 · \u00a0'}</span>
  const top = (
    <>
      {marking && <MarkingBanner marking={marking} />}
      {audience === 'test' && <TestBanner />}
      <Row className="muted" style={{ padding: `10px ${gutter}px`, textAlign: 'right', ...smallPrint }}>
        {viewToken && link('View in browser', mailPaths.view, viewToken)}
        {viewToken && separator}
        {link('Unsubscribe', mailPaths.unsubscribe)}
      </Row>
    </>
  )
  const footer = (
    <>
      {marking && (
        <p style={{ margin: '0 0 20px' }}>
          <TlpLabel tlp={marking} />
        </p>
      )}
      <p style={{ margin: '0 0 4px' }}>You receive this because you subscribed to {company.name}’s mailing lists.</p>
      <p style={{ margin: '0 0 16px' }}>
        {link('Manage preferences', mailPaths.manage)}
        {separator}
        {link('Unsubscribe', mailPaths.unsubscribe)}
      </p>
    </>
  )
  const message = renderMail(
    audience === 'test' && !subject.startsWith(testPrefix) ? testPrefix + subject : subject,
    <Frame
      config={config}
      top={top}
      footer={footer}
      preheader={marking ? `TLP:${marking} · ${preheader}` : preheader}
      {...masthead}
    >
      {body}
    </Frame>,
    slot,
  )
  return { ...message, view_token: viewToken, marking: marking ?? null }
}

function TestBanner(): ReactElement {
  const colours = { background: palette.warning, color: palette.ink }
  return (
    <Row className="banner" style={{ padding: `10px ${gutter}px`, borderRadius: 8, ...smallPrint, ...colours }}>
      <b>This is a test.</b> It went to test addresses only.
    </Row>
  )
}
