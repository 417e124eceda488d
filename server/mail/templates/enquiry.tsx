import { each } from '../../../client/components/each.ts'
import { lightPalette as light } from '../../../client/shared/theme.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { Button, Footnote, Panel, TypedText } from './parts/elements.tsx'
import { Frame, Heading } from './parts/frame.tsx'
import { renderMail } from './parts/render.tsx'
import { paragraph } from './parts/styles.ts'

export interface Enquiry {
  id: number
  name: string | null
  email: string
  country: string | null
  message: string
}

export function enquiryMail(config: Config, { id, name, email, country, message }: Enquiry): Message {
  const details = Object.entries({ Name: name, Email: email, Country: country }).filter(([, value]) => value)
  return renderMail(
    `New enquiry from ${name?.replace(/\s+/g, ' ').trim() || email}`,
    <Frame config={config} preheader={message} heading={<Heading kicker="Contact form" title="New enquiry" />}>
      <div style={paragraph}>
        {each(details, ([label, value]) => (
          <div>
            <span className="muted" style={{ color: light.muted }}>
              {label}:
            </span>{' '}
            <b>{value}</b>
          </div>
        ))}
      </div>
      <Panel>
        <TypedText text={message} />
      </Panel>
      <Button href={`${config.baseUrl}/admin/submissions?open=${id}`} label="Open and reply" />
      <Footnote>
        Answer from the back office: a reply to this email does not reach the visitor. Their details are as they typed
        them, and have not been verified.
      </Footnote>
    </Frame>,
  )
}
