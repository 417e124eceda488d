import { company } from '../../../client/content/company.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import { privacyLinkMinutes } from '../../../client/shared/privacy.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { Button, Footnote } from './parts/elements.tsx'
import { Frame, Heading } from './parts/frame.tsx'
import { renderMail } from './parts/render.tsx'
import { paragraph } from './parts/styles.ts'

export function privacyLinkMail(config: Config, token: string): Message {
  return renderMail(
    `Your data at ${company.name}`,
    <Frame
      config={config}
      preheader="Your link to download or erase your data."
      heading={<Heading title="Your data" />}
    >
      <p style={paragraph}>
        Here is the link that you asked for. Use it to download what we hold about this address, or to erase it. Opening
        the link changes nothing.
      </p>
      <Button href={config.baseUrl + mailPaths.privacy(token)} label="Download or erase your data" />
      <p style={paragraph}>
        It works for {privacyLinkMinutes} minutes. Anyone who has it can do both, so please do not forward it.
      </p>
      <Footnote>If you did not ask for this, ignore this email. Nobody has been shown anything.</Footnote>
    </Frame>,
  )
}
