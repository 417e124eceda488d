import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { TypedText } from './parts/elements.tsx'
import { Frame } from './parts/frame.tsx'
import { renderMail } from './parts/render.tsx'

/** A letter on the firm's paper: no headline, no button and no link. */
export function replyMail(config: Config, { subject, message }: { subject: string; message: string }): Message {
  const letter = (
    <Frame config={config} preheader={message}>
      <TypedText text={message} />
    </Frame>
  )
  return { ...renderMail(subject, letter), text: message }
}
