import { each } from '../../../client/components/each.ts'
import { company } from '../../../client/content/company.ts'
import { digestDetails } from '../../../client/shared/cadence.ts'
import { type ListName, listDetails, privateDetails } from '../../../client/shared/lists.ts'
import { confirmationLifetimeHours } from '../../../client/shared/newsletter.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import { lightPalette as light } from '../../../client/shared/theme.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { Button, Footnote, Panel } from './parts/elements.tsx'
import { Frame, Heading } from './parts/frame.tsx'
import { renderMail } from './parts/render.tsx'
import { paragraph } from './parts/styles.ts'

interface Offer {
  token: string
  lists: ListName[]
  /** An admin asks, where otherwise the reader did. */
  isInvitation?: boolean
  hasPrivate?: boolean
  isWeekly?: boolean
}

export function confirmationMail(config: Config, { token, lists, isInvitation, hasPrivate, isWeekly }: Offer): Message {
  const offered = [
    ...lists.map((list) => listDetails[list]),
    ...(hasPrivate ? [privateDetails] : []),
    ...(isWeekly ? [digestDetails] : []),
  ]
  const opening = isInvitation ? `${company.name} invites you to subscribe again.` : 'Thank you for signing up.'
  return renderMail(
    `Confirm your subscription to ${company.name}`,
    <Frame
      config={config}
      preheader={`One step is left. The link works for ${confirmationLifetimeHours} hours.`}
      heading={<Heading title="Confirm your subscription" />}
    >
      <p style={paragraph}>{`${opening} Confirm your address to start receiving:`}</p>
      <Panel>
        {each(offered, ({ title, description }) => (
          <p style={{ ...paragraph, lineHeight: '23px' }}>
            <b>{title}</b>
            <br />
            <span className="muted" style={{ fontSize: 14, color: light.muted }}>
              {description}
            </span>
          </p>
        ))}
      </Panel>
      <Button href={config.baseUrl + mailPaths.confirm(token)} label="Confirm subscription" />
      <p style={paragraph}>The link expires in {confirmationLifetimeHours} hours. You can unsubscribe at any time.</p>
      <Footnote>If you did not ask for this, ignore this email. Nothing changes unless you confirm.</Footnote>
    </Frame>,
  )
}
