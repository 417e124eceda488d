import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import type { Message } from '../../message.ts'
import { toPlainText } from './plain-text.ts'
import { sheetWidth, stylesheet } from './styles.ts'

const metaTags = [
  '<meta charset="utf-8">',
  '<meta name="viewport" content="width=device-width,initial-scale=1">',
  '<meta name="color-scheme" content="light dark">',
  '<meta name="format-detection" content="telephone=no,date=no,address=no,email=no,url=no">',
  '<meta name="x-apple-disable-message-reformatting">',
].join('')

// Outlook knows no max-width, and React cannot write the conditional comment that makes up for it.
const outlookWidth = `<!--[if mso]><style>.sheet{width:${sheetWidth}px!important}</style><![endif]-->`

export function renderMail(subject: string, body: ReactElement, tokenSlot: string | null = null): Message {
  const markup = renderToStaticMarkup(body)
  const head = metaTags + renderToStaticMarkup(<title>{subject}</title>) + stylesheet + outlookWidth
  const bodyStyle = `margin:0;background:${light.ink};-webkit-text-size-adjust:100%`
  return {
    subject,
    html: `<!DOCTYPE html><html lang="en"><head>${head}</head><body style="${bodyStyle}">${markup}</body></html>`,
    text: toPlainText(markup),
    token_slot: tokenSlot,
  }
}
