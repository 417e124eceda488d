import type { Config } from '../../config.ts'
import { encodedSize } from '../../mail/encode.ts'
import type { Message } from '../../mail/message.ts'
import { trackableLinks, withTracking } from '../../mail/tracking.ts'

const gmailClipKb = 102
const warningKb = 92

/** Measured as it is sent: after its links are rewritten, and encoded. */
export function sizeWarnings(config: Config, message: Message): string[] {
  const { html } = config.tracking ? withTracking(config.baseUrl, message, trackableLinks(message)) : message
  const kilobytes = Math.round(encodedSize(html) / 1024)
  if (kilobytes < warningKb) return []
  return [
    `This mail is ${kilobytes} KB. Gmail clips a message at about ${gmailClipKb} KB, and hides the rest behind a link.`,
  ]
}
