import type { ReactNode } from 'react'
import { each } from '../../../client/components/each.ts'
import { serviceTitle } from '../../../client/content/services.ts'
import { type Lead, leadFacts } from '../../../client/shared/admin/leads.ts'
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
  service: string | null
  message: string
  lead: Lead | null
}

type Fact = [label: string, value: string]

export function contactFacts({ name, email, country, service }: Enquiry): Fact[] {
  const facts = Object.entries({ Name: name, Email: email, Country: country, Service: serviceTitle(service) })
  return facts.flatMap(([label, value]): Fact[] => (value ? [[label, value]] : []))
}

export function enquiryMail(config: Config, enquiry: Enquiry): Message {
  const { id, name, email, message, lead } = enquiry
  return renderMail(
    `New enquiry from ${name?.replace(/\s+/g, ' ').trim() || email}`,
    <Frame config={config} preheader={message} heading={<Heading kicker="Contact form" title="New enquiry" />}>
      <Facts facts={contactFacts(enquiry)} />
      <Panel>
        <TypedText text={message} />
      </Panel>
      {lead && <Facts facts={leadFacts(lead)} />}
      <Button href={`${config.baseUrl}/admin/submissions?open=${id}`} label="Open and reply" />
      <Footnote>
        Answer from the back office: a reply to this email does not reach the visitor. Their details are as they typed
        them, and have not been verified.
      </Footnote>
    </Frame>,
  )
}

function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <div style={paragraph}>
      {each(facts, ([label, value]) => (
        <div>
          <span className="muted" style={{ color: light.muted }}>
            {label}:
          </span>{' '}
          <b>{value}</b>
        </div>
      ))}
    </div>
  )
}
