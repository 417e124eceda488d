import { company } from '../../../client/content/company.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { Button, Footnote, TypedText } from './parts/elements.tsx'
import { Frame, Heading } from './parts/frame.tsx'
import { renderMail } from './parts/render.tsx'

interface Notice {
  subject: string
  text: string
  link?: { label: string; path: string }
}

export function noticeMail(config: Config, { subject, text, link }: Notice): Message {
  return renderMail(
    subject,
    <Frame config={config} preheader={text} heading={<Heading kicker="Staff notice" title={subject} />}>
      <TypedText text={text} />
      {link && <Button href={config.baseUrl + link.path} label={link.label} />}
      <Footnote>
        Sent automatically by {company.name} at {new URL(config.baseUrl).host}.
      </Footnote>
    </Frame>,
  )
}
