import type { Config } from '../config.ts'
import { type ChatNotice, clip, linkLabel } from './notice.ts'
import { teamsCard } from './teams-card.ts'

const titleLength = 200
/** Holds the longest contact message with its sender's details. */
const textLength = 3000
const mattermostLength = 4000
const discordLength = 2000
const discordSuppressEmbeds = 4
const zeroWidthSpace = '\u200b'

const formats: Record<Config['chatFormat'], (notice: ChatNotice) => object> = {
  slack: ({ title, text, link }) => ({
    text: escapeSlack([title, text, link].filter(Boolean).join('\n')),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
  }),
  mattermost: (notice) => ({ text: markdown(notice, mattermostLength) }),
  discord: (notice) => ({
    content: markdown(notice, discordLength),
    allowed_mentions: { parse: [] },
    flags: discordSuppressEmbeds,
  }),
  teams: teamsCard,
}

/** The JSON for a service's webhook. Whatever the notice says, it fits, shows as plain text and pings nobody. */
export function chatPayload(format: Config['chatFormat'], { title, text, link }: ChatNotice): object {
  return formats[format]({
    title: clip(defuseMentions(title.replace(/\s+/g, ' ')), titleLength),
    text: clip(defuseMentions(text), textLength),
    link,
  })
}

/**
 * Done for every format, since Mattermost also accepts Slack's payload and would ping from it.
 * The @ inside an email address is left alone, so that the address can be copied.
 */
function defuseMentions(text: string): string {
  return text.replace(/(?<![a-z\d])@|@(?=(channel|here|all|everyone)\b)|<(?=[!@#])/gi, `$&${zeroWidthSpace}`)
}

function escapeSlack(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/** The text goes in a code block that it cannot close, so that it can disguise no link and load no picture. */
function markdown({ title, text, link }: ChatNotice, length: number): string {
  const before = `**${title.replace(/[\\`*_~|<>[\]]/g, '\\$&')}**\n\`\`\`\n`
  const after = `\n\`\`\`${link ? `\n[${linkLabel}](${link})` : ''}`
  const fenced = text.replace(/`(?=`)/g, `\`${zeroWidthSpace}`)
  return before + clip(fenced, length - before.length - after.length) + after
}
