import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import type { Message } from '../../message.ts'
import { toPlainText } from './plain-text.ts'
import { sans, sheetWidth, stylesheet } from './styles.ts'

const metaTags = [
  '<meta charset="utf-8">',
  '<meta name="viewport" content="width=device-width,initial-scale=1">',
  '<meta name="color-scheme" content="light dark">',
  '<meta name="format-detection" content="telephone=no,date=no,address=no,email=no,url=no">',
  '<meta name="x-apple-disable-message-reformatting">',
].join('')

// Outlook knows no max-width and inherits no font. React cannot write the conditional comment that makes up for it.
const outlookRules = `.sheet{width:${sheetWidth}px !important}h1,h2,h3,h4,p,li,th,td{font-family:${sans}}`
const outlookSheet = `<!--[if mso]><style>${outlookRules}</style><![endif]-->`

export function renderMail(subject: string, body: ReactElement, tokenSlot: string | null = null): Message {
  const markup = renderToStaticMarkup(body)
  const head = metaTags + renderToStaticMarkup(<title>{subject}</title>) + stylesheet + outlookSheet
  const bodyStyle = `margin:0;background:${light.ink};-webkit-text-size-adjust:100%`
  return {
    subject,
    html: `<!DOCTYPE html><html lang="en"><head>${head}</head><body style="${bodyStyle}">${markup}</body></html>`,
    text: `${toPlainText(markup)}\n`,
    token_slot: tokenSlot,
  }
}
