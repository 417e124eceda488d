import { company } from '../../../client/content/company.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { Button, Footnote } from './parts/elements.tsx'
import { Frame, Heading } from './parts/frame.tsx'
import { renderMail } from './parts/render.tsx'
import { paragraph } from './parts/styles.ts'

export function manageLinkMail(config: Config, token: string): Message {
  return renderMail(
    `Manage your ${company.name} subscription`,
    <Frame
      config={config}
      preheader="Your link to choose your lists or unsubscribe."
      heading={<Heading title="Manage your subscription" />}
    >
      <p style={paragraph}>Here is the link that you asked for. Use it to choose your lists or to unsubscribe.</p>
      <Button href={config.baseUrl + mailPaths.manage(token)} label="Manage subscription" />
      <p style={paragraph}>Anyone who has the link can change your subscription, so please do not forward it.</p>
      <Footnote>If you did not ask for this, ignore this email. Your subscription has not changed.</Footnote>
    </Frame>,
  )
}
