import { mailPaths } from '../../client/shared/paths.ts'
import { randomToken } from '../tokens.ts'
import type { Message } from './message.ts'

/** A message whose HTML has a second slot, for each mail's tracking token. */
export interface TrackedMessage extends Message {
  tracking_slot?: string
}

// A pattern is enough for our own templates' output, where every quote and angle bracket in an author's text is escaped.
const webLink = /(<a\s(?:[^<>]*\s)?href=")(https?:[^"]*)"/gi
/** What an author's `#heading` has become, since few mail programs can jump within a message. */
const sectionLink = /\/blog\/[\w-]+#section-/
const entities: Record<string, string> = { '&amp;': '&', '&quot;': '"', '&#x27;': "'", '&lt;': '<', '&gt;': '>' }

/** Each web address that the message links to, once. Those that hold a token, or are in restricted mail, are never tracked. */
export function trackableLinks({ html, token_slot, view_token, marking }: Message): string[] {
  if (marking) return []
  const urls = [...html.matchAll(webLink)].map(([, , href = '']) => unescaped(href))
  const holdsToken = (url: string): boolean => [token_slot, view_token].some((token) => token && url.includes(token))
  return [...new Set(urls)].filter((url) => URL.canParse(url) && !holdsToken(url) && !sectionLink.test(url))
}

/** Leads `links` through our own server by their place in that list, and adds the pixel. The text part is left direct. */
export function withTracking(baseUrl: string, message: Message, links: string[]): TrackedMessage {
  if (message.marking) return message
  const slot = randomToken()
  const numbers = new Map(links.map((url, number) => [url, number]))
  const pixel = `<img src="${baseUrl}${mailPaths.open(slot)}" width="1" height="1" alt="" style="display:block;border:0">`
  const html = message.html
    .replace(webLink, (link, start: string, href: string) => {
      const number = numbers.get(unescaped(href))
      return number === undefined ? link : `${start}${baseUrl}${mailPaths.click(slot, number)}"`
    })
    .replace('</body>', () => `${pixel}</body>`)
  return { ...message, html, tracking_slot: slot }
}

function unescaped(attribute: string): string {
  return attribute.replace(/&[#\w]+;/g, (entity) => entities[entity] ?? entity)
}
