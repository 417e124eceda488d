import { type ChatNotice, linkLabel } from './notice.ts'

// Each line costs a block, and a card may hold 28 KB.
const maxLines = 50

/** An Adaptive Card for a Workflows webhook. */
export function teamsCard({ title, text, link }: ChatNotice): object {
  const lines = text.split('\n').filter((line) => line.trim())
  const fitted = [...lines.slice(0, maxLines), lines.slice(maxLines).join(' ')].filter(Boolean)
  const card = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [plainLine(title, { weight: 'Bolder', size: 'Medium' }), ...fitted.map((line) => plainLine(line))],
    actions: link ? [{ type: 'Action.OpenUrl', title: linkLabel, url: link }] : [],
  }
  return { type: 'message', attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content: card }] }
}

/** A TextBlock would be read as Markdown. A TextRun is not. */
function plainLine(text: string, style: object = {}): object {
  return { type: 'RichTextBlock', spacing: 'Small', inlines: [{ type: 'TextRun', text, ...style }] }
}
